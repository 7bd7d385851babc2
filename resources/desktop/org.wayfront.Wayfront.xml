<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-wayfront">
    <comment>Wayfront map</comment>
    <comment xml:lang="zh_CN">Wayfront 地图</comment>
    <sub-class-of type="application/json"/>
    <icon name="org.wayfront.Wayfront"/>
    <glob pattern="*.wayfront"/>
  </mime-type>
</mime-info>
