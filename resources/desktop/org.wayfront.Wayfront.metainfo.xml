<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.wayfront.Wayfront</id>
  <name>Wayfront</name>
  <summary>Grid pathfinding to paint, step through and compare</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <description>
    <p>
      Paint obstacles or generate a maze, then step forward and back through A*, Dijkstra, jump point
      search and other planners, with each step explained. Compare planners side by side or over
      hundreds of maps, and watch a robot replan as you change the map in its way.
    </p>
  </description>
  <launchable type="desktop-id">org.wayfront.Wayfront.desktop</launchable>
  <provides>
    <binary>wayfront</binary>
    <binary>wayfront-cli</binary>
    <mediatype>application/x-wayfront</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.2.0" date="2027-01-05"/>
    <release version="1.1.0" date="2027-01-04"/>
    <release version="1.0.0" date="2027-01-04"/>
  </releases>
</component>
