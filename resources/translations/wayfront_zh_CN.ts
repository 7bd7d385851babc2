<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>QObject</name>
    <message>
        <source>Follow the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Reset layout and settings</source>
        <translation>重置布局和设置(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>撤销(&amp;U)：%1</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>重做(&amp;R)：%1</translation>
    </message>
    <message>
        <source>&amp;Paste map</source>
        <translation>粘贴地图(&amp;P)</translation>
    </message>
    <message>
        <source>A drawn map, a Python list or spreadsheet cells</source>
        <translation>字符地图、Python 列表或电子表格单元格</translation>
    </message>
    <message>
        <source>&amp;Clear walls</source>
        <translation>清除墙(&amp;C)</translation>
    </message>
    <message>
        <source>Make every cell plain floor</source>
        <translation>把所有格子变为平地</translation>
    </message>
    <message>
        <source>Clear walls</source>
        <translation>清除墙</translation>
    </message>
    <message>
        <source>&amp;Invert</source>
        <translation>反转(&amp;I)</translation>
    </message>
    <message>
        <source>Swap walls and free cells</source>
        <translation>互换墙和空地</translation>
    </message>
    <message>
        <source>Invert</source>
        <translation>反转</translation>
    </message>
    <message>
        <source>Re&amp;size…</source>
        <translation>调整大小(&amp;S)…</translation>
    </message>
    <message>
        <source>Keep the content at the top left</source>
        <translation>内容保留在左上角</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>调整大小</translation>
    </message>
    <message>
        <source>&amp;Note…</source>
        <translation>备注(&amp;N)…</translation>
    </message>
    <message>
        <source>A line that is saved with the map and shown above it</source>
        <translation>随地图保存并显示在其上方的一段话</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>Export &amp;picture…</source>
        <translation>导出图片(&amp;P)…</translation>
    </message>
    <message>
        <source>The current step, as PNG or SVG</source>
        <translation>当前这一步，PNG 或 SVG 格式</translation>
    </message>
    <message>
        <source>Export a&amp;nimation…</source>
        <translation>导出动画(&amp;N)…</translation>
    </message>
    <message>
        <source>The whole timeline, as a GIF</source>
        <translation>整条时间线，GIF 格式</translation>
    </message>
    <message>
        <source>Export pat&amp;h…</source>
        <translation>导出路径(&amp;H)…</translation>
    </message>
    <message>
        <source>&amp;Copy path as</source>
        <translation>复制路径为(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation>新建(&amp;N)…</translation>
    </message>
    <message>
        <source>An empty map of any size</source>
        <translation>任意大小的空白地图</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open a map, an image or a scenario</source>
        <translation>打开地图、图像或场景</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Save under another name or in another format</source>
        <translation>以其他名称或格式保存</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Make a map</source>
        <translation>制作地图</translation>
    </message>
    <message>
        <source>Drag to draw walls, and right-drag to erase. Drag the start and the goal. Generate makes a maze. You can also open or paste a map, or pick an example.</source>
        <translation>拖动可画墙，右键拖动可擦除。起点和终点可以拖动。“生成”会创建迷宫。也可以打开或粘贴地图，或选择一个示例。</translation>
    </message>
    <message>
        <source>Watch a search</source>
        <translation>观看搜索</translation>
    </message>
    <message>
        <source>Solve plays the search. Green cells are open: found, and waiting their turn. Warm cells are closed: taken, with their neighbours looked at. Edit the map or the options at any time, and the result follows.</source>
        <translation>“求解”会播放搜索过程。绿色格子在开放列表中：已发现，等待扩展。暖色格子在关闭列表中：已扩展，其相邻节点已检查。随时修改地图或选项，结果都会随之更新。</translation>
    </message>
    <message>
        <source>Understand it</source>
        <translation>理解搜索</translation>
    </message>
    <message>
        <source>Explain says why each cell was taken. Zoom in to see g (the cost so far, top left), h (the estimate of the rest, top right) and the number that the open list is sorted by. The small arrow points to the cell&apos;s parent.</source>
        <translation>“讲解”说明每个格子为何被取出。放大后可看到 g（实际代价，左上）、h（剩余代价的估计，右上）以及开放列表的排序值。小箭头指向父节点。</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Compare runs up to four planners on one clock. Click a pane to change its planner. Experiments repeats the comparison over hundreds of maps.</source>
        <translation>“比较”用同一个时钟运行最多四个规划器。点击窗格可更换其规划器。“实验”在数百张地图上重复比较。</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>行驶</translation>
    </message>
    <message>
        <source>Drive sends a robot to the goal. Put walls and moving obstacles in its way, or limit what it sees, and watch it replan.</source>
        <translation>“行驶”让机器人驶向终点。在它的路上放置墙和移动障碍，或限制它的视野，观察它如何重新规划。</translation>
    </message>
    <message>
        <source>Take it with you</source>
        <translation>导出成果</translation>
    </message>
    <message>
        <source>The File menu exports pictures, animations and paths, and saves maps for ROS, MovingAI and spreadsheets.</source>
        <translation>“文件”菜单可导出图片、动画和路径，并把地图保存为 ROS、MovingAI 和电子表格格式。</translation>
    </message>
    <message>
        <source>Left drag</source>
        <translation>左键拖动</translation>
    </message>
    <message>
        <source>Use the tool, or move the start or goal</source>
        <translation>使用工具，或移动起点、终点</translation>
    </message>
    <message>
        <source>Right drag</source>
        <translation>右键拖动</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>Middle click</source>
        <translation>中键单击</translation>
    </message>
    <message>
        <source>Toggle one wall</source>
        <translation>切换一格墙</translation>
    </message>
    <message>
        <source>Middle drag, Ctrl+drag</source>
        <translation>中键拖动、Ctrl+拖动</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>滚轮</translation>
    </message>
    <message>
        <source>Zoom at the pointer</source>
        <translation>以指针为中心缩放</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>方向键</translation>
    </message>
    <message>
        <source>Move the cell cursor; with Ctrl by ten cells; with Shift, draw</source>
        <translation>移动格子光标；按住 Ctrl 每次十格；按住 Shift 绘制</translation>
    </message>
    <message>
        <source>Use the tool, or erase, at the cell cursor</source>
        <translation>在格子光标处使用工具或擦除</translation>
    </message>
    <message>
        <source>Paint terrain of that cost</source>
        <translation>绘制该代价的地形</translation>
    </message>
    <message>
        <source>&amp;Guide</source>
        <translation>指南(&amp;G)</translation>
    </message>
    <message>
        <source>Guide</source>
        <translation>指南</translation>
    </message>
    <message>
        <source>&amp;Shortcuts</source>
        <translation>快捷键(&amp;S)</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>&amp;About Wayfront</source>
        <translation>关于 Wayfront(&amp;A)</translation>
    </message>
    <message>
        <source>Wayfront %1, with Qt %2.

Grid pathfinding to paint, step through and compare.

The Chinese translation was made by a language model.</source>
        <translation>Wayfront %1，使用 Qt %2。

可绘制、可单步、可比较的网格寻路工具。

中文翻译由语言模型完成。</translation>
    </message>
    <message>
        <source>&amp;Generate</source>
        <translation>生成(&amp;G)</translation>
    </message>
    <message>
        <source>Make a new map from the Maze options</source>
        <translation>按“迷宫”选项生成新地图</translation>
    </message>
    <message>
        <source>&amp;Play or pause</source>
        <translation>播放或暂停(&amp;P)</translation>
    </message>
    <message>
        <source>Step &amp;forward</source>
        <translation>前进一步(&amp;F)</translation>
    </message>
    <message>
        <source>Step &amp;back</source>
        <translation>后退一步(&amp;B)</translation>
    </message>
    <message>
        <source>Go to the beginning</source>
        <translation>跳到开头</translation>
    </message>
    <message>
        <source>Go to the end</source>
        <translation>跳到结尾</translation>
    </message>
    <message>
        <source>&amp;Next f value</source>
        <translation>下一个 f 值(&amp;N)</translation>
    </message>
    <message>
        <source>Go to the first step that takes a cell with another f</source>
        <translation>跳到首次取出 f 值不同的格子的那一步</translation>
    </message>
    <message>
        <source>&amp;Run to this cell</source>
        <translation>运行到此格(&amp;R)</translation>
    </message>
    <message>
        <source>Go to the step that expands the cell under the pointer, or the selected one</source>
        <translation>跳到扩展指针所指或所选格子的那一步</translation>
    </message>
    <message>
        <source>Point at a cell that this search expands</source>
        <translation>请指向本次搜索会扩展的格子</translation>
    </message>
    <message>
        <source>Toggle brea&amp;kpoint</source>
        <translation>切换断点(&amp;K)</translation>
    </message>
    <message>
        <source>Pause when the cell under the pointer, or the selected one, is expanded</source>
        <translation>扩展到指针所指或所选格子时暂停</translation>
    </message>
    <message>
        <source>&amp;Solve</source>
        <translation>求解(&amp;S)</translation>
    </message>
    <message>
        <source>Search from the start to the goal</source>
        <translation>从起点搜索到终点</translation>
    </message>
    <message>
        <source>C&amp;lear search</source>
        <translation>清除搜索(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>比较(&amp;C)</translation>
    </message>
    <message>
        <source>Run several planners side by side</source>
        <translation>并排运行多个规划器</translation>
    </message>
    <message>
        <source>&amp;Drive</source>
        <translation>行驶(&amp;D)</translation>
    </message>
    <message>
        <source>Let a robot drive, and change the map in its way</source>
        <translation>让机器人行驶，并在途中改变地图</translation>
    </message>
    <message>
        <source>E&amp;xperiments…</source>
        <translation>实验(&amp;X)…</translation>
    </message>
    <message>
        <source>Measure planners over hundreds of maps</source>
        <translation>在数百张地图上测量规划器</translation>
    </message>
    <message>
        <source>Wall brush</source>
        <translation>墙画笔</translation>
    </message>
    <message>
        <source>Draw walls; the right button erases</source>
        <translation>画墙；右键擦除</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>橡皮</translation>
    </message>
    <message>
        <source>Erase walls, terrain and moving obstacles</source>
        <translation>擦除墙、地形和移动障碍</translation>
    </message>
    <message>
        <source>Terrain brush</source>
        <translation>地形画笔</translation>
    </message>
    <message>
        <source>Paint cells that cost 1 to 9 to enter</source>
        <translation>绘制进入代价为 1 到 9 的格子</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>直线</translation>
    </message>
    <message>
        <source>Drag a line of what the last brush painted</source>
        <translation>用上次画笔的内容拖出一条直线</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>方框</translation>
    </message>
    <message>
        <source>Drag a box of what the last brush painted</source>
        <translation>用上次画笔的内容拖出一个方框</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>Flood a region with what the last brush painted</source>
        <translation>用上次画笔的内容填充一片区域</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Place the start; it can also be dragged</source>
        <translation>放置起点；也可以直接拖动</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>Place the goal; it can also be dragged</source>
        <translation>放置终点；也可以直接拖动</translation>
    </message>
    <message>
        <source>Patrol</source>
        <translation>巡逻</translation>
    </message>
    <message>
        <source>Drag the line that a moving obstacle patrols</source>
        <translation>拖出移动障碍的巡逻路线</translation>
    </message>
    <message>
        <source>Wanderer</source>
        <translation>游荡</translation>
    </message>
    <message>
        <source>Place a moving obstacle that wanders</source>
        <translation>放置一个随意游荡的移动障碍</translation>
    </message>
    <message>
        <source>Inspect</source>
        <translation>查看</translation>
    </message>
    <message>
        <source>Click to select a cell; drag to pan</source>
        <translation>单击选择格子；拖动平移</translation>
    </message>
    <message>
        <source>Larger brush</source>
        <translation>加大画笔</translation>
    </message>
    <message>
        <source>Smaller brush</source>
        <translation>缩小画笔</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Fit to window</source>
        <translation>适应窗口(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Colour closed cells by</source>
        <translation>已扩展格子的着色依据(&amp;C)</translation>
    </message>
    <message>
        <source>Expansion order</source>
        <translation>扩展顺序</translation>
    </message>
    <message>
        <source>Cost so far, g</source>
        <translation>实际代价 g</translation>
    </message>
    <message>
        <source>Estimated total, f</source>
        <translation>估计总代价 f</translation>
    </message>
    <message>
        <source>Brush size</source>
        <translation>画笔大小</translation>
    </message>
    <message>
        <source>The width of brushes, lines and boxes, in cells</source>
        <translation>画笔、直线和方框的宽度，以格为单位</translation>
    </message>
    <message>
        <source>size </source>
        <translation>大小 </translation>
    </message>
    <message>
        <source>Terrain cost</source>
        <translation>地形代价</translation>
    </message>
    <message>
        <source>What it costs to enter the cells that you paint</source>
        <translation>进入所绘格子的代价</translation>
    </message>
    <message>
        <source>cost </source>
        <translation>代价 </translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>工具栏</translation>
    </message>
    <message>
        <source>On the map</source>
        <translation>在地图上</translation>
    </message>
    <message>
        <source>%1 already exists. Replace it?</source>
        <translation>%1 已存在。要替换它吗？</translation>
    </message>
    <message>
        <source>Open with &amp;legend…</source>
        <translation>使用图例打开(&amp;L)…</translation>
    </message>
    <message>
        <source>Say what each symbol or colour in a file stands for</source>
        <translation>指定文件中每个符号或颜色的含义</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>讲解</translation>
    </message>
    <message>
        <source>Show why each step was taken (F4)</source>
        <translation>显示每一步的原因 (F4)</translation>
    </message>
    <message>
        <source>Touchpad</source>
        <translation>触控板</translation>
    </message>
    <message>
        <source>Two fingers pan; pinch, or hold Ctrl, to zoom</source>
        <translation>双指平移；捏合或按住 Ctrl 缩放</translation>
    </message>
    <message>
        <source>Open as &amp;floors…</source>
        <translation>作为楼层打开(&amp;F)…</translation>
    </message>
    <message>
        <source>Stack several maps as one building, in the order of their names</source>
        <translation>按文件名顺序把多张地图叠成一栋楼</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>层数</translation>
    </message>
    <message>
        <source>Give a maze more than one level, and a strip of them appears. Stairs join them; with moves 6 or 26 they are one volume. The 3D view shows all at once.</source>
        <translation>把迷宫设为多层，就会出现各层的缩略图。各层由楼梯相连；移动规则为 6 或 26 时，它们是一个立体空间。三维视图可同时显示所有层。</translation>
    </message>
    <message>
        <source>&amp;Add level</source>
        <translation>添加一层(&amp;A)</translation>
    </message>
    <message>
        <source>An empty one, above this</source>
        <translation>在此层之上添加空白的一层</translation>
    </message>
    <message>
        <source>C&amp;opy level</source>
        <translation>复制此层(&amp;O)</translation>
    </message>
    <message>
        <source>The same again, above this</source>
        <translation>在此层之上添加相同的一层</translation>
    </message>
    <message>
        <source>&amp;Delete level</source>
        <translation>删除此层(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;3D view</source>
        <translation>三维视图(&amp;3)</translation>
    </message>
    <message>
        <source>Drag to turn it, and right-drag to move it</source>
        <translation>拖动可旋转，右键拖动可平移</translation>
    </message>
    <message>
        <source>Level &amp;up</source>
        <translation>上一层(&amp;U)</translation>
    </message>
    <message>
        <source>Level &amp;down</source>
        <translation>下一层(&amp;D)</translation>
    </message>
    <message>
        <source>Stair</source>
        <translation>楼梯</translation>
    </message>
    <message>
        <source>Join a cell to the one above it; on the top level, to the one below</source>
        <translation>把格子与其上方的格子相连；在顶层则与下方的相连</translation>
    </message>
    <message>
        <source>Flee&amp;t</source>
        <translation>车队(&amp;T)</translation>
    </message>
    <message>
        <source>Plan for many robots, without collisions</source>
        <translation>为多个机器人规划无碰撞路径</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Scenarios, and plans in files</source>
        <translation>场景与方案文件</translation>
    </message>
    <message>
        <source>Take that many from a &amp;scenario…</source>
        <translation>从场景中取相应数量(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Remove all robots</source>
        <translation>移除所有机器人(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Open plan…</source>
        <translation>打开方案(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Export plan</source>
        <translation>导出方案(&amp;E)</translation>
    </message>
    <message>
        <source>Drag from a robot&apos;s start to its goal; the right button removes one</source>
        <translation>从机器人的起点拖到终点；右键移除</translation>
    </message>
    <message>
        <source>In metres, perhaps with a heading, as 1.5m,-2m,90deg; or in cells, as 30,70</source>
        <translation>以米为单位，可带朝向，如 1.5m,-2m,90deg；或以格为单位，如 30,70</translation>
    </message>
    <message>
        <source>Column and row, and any level, as 3,7</source>
        <translation>列和行（如有楼层再加层号），如 3,7</translation>
    </message>
    <message>
        <source>Start and goal</source>
        <translation>起点和终点</translation>
    </message>
    <message>
        <source>R&amp;obot</source>
        <translation>机器人(&amp;O)</translation>
    </message>
    <message>
        <source>Plan for a running ROS 2 robot</source>
        <translation>为运行中的 ROS 2 机器人规划路径</translation>
    </message>
    <message>
        <source>Export &amp;keep-out mask…</source>
        <translation>导出禁行区掩码(&amp;K)…</translation>
    </message>
    <message>
        <source>The walls, for nav2&apos;s keep-out filter</source>
        <translation>导出墙，供 nav2 的禁行区过滤器使用</translation>
    </message>
    <message>
        <source>S&amp;tart and goal…</source>
        <translation>起点和终点(&amp;T)…</translation>
    </message>
    <message>
        <source>Type them, in cells or in metres</source>
        <translation>以格或米为单位输入</translation>
    </message>
    <message>
        <source>Remove lone patches of up to this many cells. A table&apos;s leg may be one.</source>
        <translation>去除不超过此格数的孤立斑点。注意桌腿也可能被去除。</translation>
    </message>
    <message>
        <source>Despec&amp;kle…</source>
        <translation>去除噪点(&amp;K)…</translation>
    </message>
    <message>
        <source>Despeckle</source>
        <translation>去除噪点</translation>
    </message>
    <message>
        <source>Crop to the kno&amp;wn area</source>
        <translation>裁剪到已知区域(&amp;W)</translation>
    </message>
    <message>
        <source>Cut off the rows and columns that are all unknown</source>
        <translation>裁掉全部未知的行和列</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>裁剪</translation>
    </message>
    <message>
        <source>Unknown brush</source>
        <translation>未知区域画笔</translation>
    </message>
    <message>
        <source>Paint cells that the robot has never seen</source>
        <translation>绘制机器人从未探测到的格子</translation>
    </message>
    <message>
        <source>Filled box</source>
        <translation>实心矩形</translation>
    </message>
    <message>
        <source>Drag a solid box of what the last brush painted</source>
        <translation>用上一次画笔的内容拖出实心矩形</translation>
    </message>
    <message>
        <source>Waypoint</source>
        <translation>途经点</translation>
    </message>
    <message>
        <source>Add a place to visit on the way; the right button removes the nearest</source>
        <translation>添加途经点；右键移除最近的一个</translation>
    </message>
    <message>
        <source>Fleet robot</source>
        <translation>车队机器人</translation>
    </message>
    <message>
        <source>Live goal</source>
        <translation>实时目标点</translation>
    </message>
    <message>
        <source>Click where the robot is to go; drag to give its heading</source>
        <translation>单击指定机器人的目标点，拖动指定朝向</translation>
    </message>
    <message>
        <source>&amp;Quiz</source>
        <translation>测验(&amp;Q)</translation>
    </message>
    <message>
        <source>Say which cell is expanded next, and get a score</source>
        <translation>指出下一个被扩展的格子，并获得评分</translation>
    </message>
    <message>
        <source>Export trace</source>
        <translation>导出搜索记录</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>A table with a row for each expansion, or a trace for the Posthoc visualizer</source>
        <translation>每次扩展占一行的表格，或供 Posthoc 可视化工具使用的记录</translation>
    </message>
    <message>
        <source>Open and closed lists</source>
        <translation>开放列表和关闭列表</translation>
    </message>
    <message>
        <source>In a table, add the lists after each step</source>
        <translation>在表格中列出每一步之后的两个列表</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>正在导出</translation>
    </message>
    <message>
        <source>Worksheets</source>
        <translation>练习卷</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>地图</translation>
    </message>
    <message>
        <source>The open map, or a generated one for each sheet</source>
        <translation>使用当前地图，或为每份练习卷生成一张</translation>
    </message>
    <message>
        <source>The open map</source>
        <translation>当前地图</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>Of each map</source>
        <translation>每张地图的尺寸</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Sheets</source>
        <translation>份数</translation>
    </message>
    <message>
        <source>Each has another map</source>
        <translation>每份的地图各不相同</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>The same seed gives the same map</source>
        <translation>相同的种子得到相同的地图</translation>
    </message>
    <message>
        <source>Replace %1 too?</source>
        <translation>同时替换 %1 吗？</translation>
    </message>
    <message>
        <source>Export for &amp;teaching</source>
        <translation>导出教学材料(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Slides…</source>
        <translation>幻灯片(&amp;S)…</translation>
    </message>
    <message>
        <source>Choose the size and the labels, or a file for each step</source>
        <translation>选择尺寸和标注，或每步导出一个文件</translation>
    </message>
    <message>
        <source>&amp;Trace…</source>
        <translation>搜索记录(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Worksheets…</source>
        <translation>练习卷(&amp;W)…</translation>
    </message>
    <message>
        <source>Exercises and their answers, as two PDFs</source>
        <translation>习题和答案，各一个 PDF</translation>
    </message>
    <message>
        <source>Export field</source>
        <translation>导出流场</translation>
    </message>
    <message>
        <source>Arrows lead to the goal or a waypoint, whichever is nearest.</source>
        <translation>箭头指向终点和各途经点中最近的一个。</translation>
    </message>
    <message>
        <source>Add waypoints</source>
        <translation>添加途经点</translation>
    </message>
    <message>
        <source>Click to add one; the right button removes the nearest</source>
        <translation>单击添加；右键移除最近的一个</translation>
    </message>
    <message>
        <source>Export field…</source>
        <translation>导出流场…</translation>
    </message>
    <message>
        <source>Every cell&apos;s distance and direction, as CSV or JSON</source>
        <translation>每个格子的距离和方向，CSV 或 JSON 格式</translation>
    </message>
    <message>
        <source>Flow f&amp;ield</source>
        <translation>流场(&amp;I)</translation>
    </message>
    <message>
        <source>Show the way from every cell to the nearest goal</source>
        <translation>显示每个格子通往最近目标点的方向</translation>
    </message>
</context>
<context>
    <name>wayfront::Canvas</name>
    <message>
        <source>Map</source>
        <translation>地图</translation>
    </message>
    <message>
        <source>The arrow keys move a cell cursor, and Enter uses the tool there.</source>
        <translation>方向键移动格子光标，Enter 在该处使用工具。</translation>
    </message>
</context>
<context>
    <name>wayfront::ComparisonPanel</name>
    <message>
        <source>Comparison</source>
        <translation>比较结果</translation>
    </message>
    <message>
        <source>Times are medians of searches that were not recorded</source>
        <translation>时间是未记录过程的多次搜索的中位数</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>基准</translation>
    </message>
    <message>
        <source>The pane that ratios and differences are measured from</source>
        <translation>计算比值和差异时作为基准的窗格</translation>
    </message>
    <message>
        <source>Other pane</source>
        <translation>另一窗格</translation>
    </message>
    <message>
        <source>The pane whose difference from the baseline is shown</source>
        <translation>显示该窗格与基准的差异</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>Show which cells only one of the two expanded</source>
        <translation>显示仅被其中一方扩展的格子</translation>
    </message>
    <message>
        <source>First difference</source>
        <translation>首个差异</translation>
    </message>
    <message>
        <source>Go to the step at which the two part</source>
        <translation>跳到两者扩展的格子首次不同的那一步</translation>
    </message>
    <message>
        <source>against</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Copy the table</source>
        <translation>复制表格</translation>
    </message>
    <message>
        <source>As CSV, for a spreadsheet</source>
        <translation>CSV 格式，用于电子表格</translation>
    </message>
    <message>
        <source>As Markdown, for a document</source>
        <translation>Markdown 格式，用于文档</translation>
    </message>
</context>
<context>
    <name>wayfront::CostChart</name>
    <message>
        <source>Sum of costs</source>
        <translation>总代价</translation>
    </message>
    <message>
        <source>The sum of costs as the plan was improved. No plan can go below the dashed line.</source>
        <translation>方案改进过程中的总代价。任何方案都不会低于虚线。</translation>
    </message>
    <message>
        <source>lower bound %1</source>
        <translation>下界 %1</translation>
    </message>
</context>
<context>
    <name>wayfront::DeliveryRunner</name>
    <message>
        <source>Driving</source>
        <translation>正在行驶</translation>
    </message>
</context>
<context>
    <name>wayfront::Director</name>
    <message>
        <source>Generate</source>
        <translation>生成</translation>
    </message>
</context>
<context>
    <name>wayfront::DrivePanel</name>
    <message>
        <source>Pilot</source>
        <translation>导航算法</translation>
    </message>
    <message>
        <source>What steers the robot. Compare races all three.</source>
        <translation>操控机器人的算法。“比较”会让三者同场竞赛。</translation>
    </message>
    <message>
        <source>Sensor</source>
        <translation>传感器</translation>
    </message>
    <message>
        <source> cells</source>
        <translation> 格</translation>
    </message>
    <message>
        <source>How far the robot sees. It knows only what it has seen.</source>
        <translation>机器人能看多远。它只知道看到过的部分。</translation>
    </message>
    <message>
        <source>sees all</source>
        <translation>全部可见</translation>
    </message>
    <message>
        <source>Show the field</source>
        <translation>显示势场</translation>
    </message>
    <message>
        <source>Draw the potential around the robot as a heat map with arrows</source>
        <translation>用热图和箭头画出机器人周围的势场</translation>
    </message>
    <message>
        <source>Paint, middle-click or drag the goal while the robot drives.</source>
        <translation>机器人行驶时，可以绘制、中键单击或拖动终点。</translation>
    </message>
</context>
<context>
    <name>wayfront::DriveRunner</name>
    <message>
        <source>Planning</source>
        <translation>正在规划</translation>
    </message>
    <message>
        <source>Replanning</source>
        <translation>正在重新规划</translation>
    </message>
    <message>
        <source>Driving</source>
        <translation>正在行驶</translation>
    </message>
</context>
<context>
    <name>wayfront::ExperimentDialog</name>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Means ± one standard deviation. Click a row to open its hardest map in the panes.</source>
        <translation>均值 ± 一个标准差。单击一行，在窗格中打开其中最难的地图。</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Give every ticked planner the same maps</source>
        <translation>让每个勾选的规划器求解相同的地图</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>导出 CSV…</translation>
    </message>
    <message>
        <source>Save the table</source>
        <translation>保存表格</translation>
    </message>
    <message>
        <source>Save the charts</source>
        <translation>保存图表</translation>
    </message>
    <message>
        <source>Experiments</source>
        <translation>实验</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Open trial</source>
        <translation>打开试验地图</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>正在保存</translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation>PNG 图像</translation>
    </message>
    <message>
        <source>Export charts…</source>
        <translation>导出图表…</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>SVG 矢量图</translation>
    </message>
</context>
<context>
    <name>wayfront::ExperimentForm</name>
    <message>
        <source>Planners</source>
        <translation>规划器列表</translation>
    </message>
    <message>
        <source>To try a planner with options, set it up in a pane first</source>
        <translation>要试验带选项的规划器，请先在窗格中设置</translation>
    </message>
    <message>
        <source>The open scenario</source>
        <translation>已打开的场景</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>地图</translation>
    </message>
    <message>
        <source>Sizes</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>The sides of the square maps</source>
        <translation>正方形地图的边长</translation>
    </message>
    <message>
        <source>Of each</source>
        <translation>每种数量</translation>
    </message>
    <message>
        <source>How many maps of each size</source>
        <translation>每种尺寸的地图数量</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>密度</translation>
    </message>
    <message>
        <source>The share of cells that are walls</source>
        <translation>墙所占格子的比例</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>环路</translation>
    </message>
    <message>
        <source>The share of dead ends to open, which gives more than one way through</source>
        <translation>打通死胡同的比例，使通路不止一条</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>The same seed gives the same counts and costs</source>
        <translation>相同的种子得到相同的计数和代价</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>移动方式</translation>
    </message>
    <message>
        <source>Which steps are legal</source>
        <translation>哪些走法是合法的</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>层数</translation>
    </message>
    <message>
        <source>Floors of a maze, joined by stairs, or the height of a volume</source>
        <translation>由楼梯相连的迷宫层数，或立体空间的高度</translation>
    </message>
    <message>
        <source>The open map</source>
        <translation>当前地图</translation>
    </message>
    <message>
        <source>Heuristic</source>
        <translation>启发函数</translation>
    </message>
    <message>
        <source>For each ticked planner that takes one and has none of its own</source>
        <translation>用于已勾选、需要启发函数且未单独设置的规划器</translation>
    </message>
    <message>
        <source>A generator, the queries of a MovingAI scenario that is open, or random queries on the open map</source>
        <translation>生成器、已打开的 MovingAI 场景中的查询，或当前地图上的随机查询</translation>
    </message>
</context>
<context>
    <name>wayfront::Experiments</name>
    <message>
        <source>Experimenting</source>
        <translation>正在实验</translation>
    </message>
</context>
<context>
    <name>wayfront::ExportFlows</name>
    <message>
        <source>Export picture</source>
        <translation>导出图片</translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation>PNG 图像</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>SVG 矢量图</translation>
    </message>
    <message>
        <source>Export animation</source>
        <translation>导出动画</translation>
    </message>
    <message>
        <source>GIF animation</source>
        <translation>GIF 动画</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>正在导出</translation>
    </message>
    <message>
        <source>Export path</source>
        <translation>导出路径</translation>
    </message>
    <message>
        <source>Export keep-out mask</source>
        <translation>导出禁行区掩码</translation>
    </message>
    <message>
        <source>ROS map</source>
        <translation>ROS 地图</translation>
    </message>
    <message>
        <source>Export for slides</source>
        <translation>导出幻灯片图片</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source> px</source>
        <translation> 像素</translation>
    </message>
    <message>
        <source>The height follows from the map</source>
        <translation>高度由地图决定</translation>
    </message>
    <message>
        <source>Captions</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>The line above each map</source>
        <translation>每张地图上方的一行文字</translation>
    </message>
    <message>
        <source>Rulers</source>
        <translation>标尺</translation>
    </message>
    <message>
        <source>Number the columns and rows</source>
        <translation>标出列号和行号</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>图例</translation>
    </message>
    <message>
        <source>Say what the colours mean</source>
        <translation>说明各种颜色的含义</translation>
    </message>
    <message>
        <source>g, h and f</source>
        <translation>g、h 和 f</translation>
    </message>
    <message>
        <source>In cells of 46 pixels or more</source>
        <translation>在边长不小于 46 像素的格子中显示</translation>
    </message>
    <message>
        <source>A file for each step</source>
        <translation>每步一个文件</translation>
    </message>
    <message>
        <source>Numbered from 0, up to the last step</source>
        <translation>从 0 编号到最后一步</translation>
    </message>
</context>
<context>
    <name>wayfront::FieldRunner</name>
    <message>
        <source>Solving</source>
        <translation>正在求解</translation>
    </message>
</context>
<context>
    <name>wayfront::FileFlows</name>
    <message>
        <source>Save the changes to this map?</source>
        <translation>是否保存对此地图的更改？</translation>
    </message>
    <message>
        <source>New map</source>
        <translation>新建地图</translation>
    </message>
    <message>
        <source>All maps</source>
        <translation>所有地图</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>正在打开</translation>
    </message>
    <message>
        <source>The pasted text</source>
        <translation>粘贴的文本</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>正在保存</translation>
    </message>
    <message>
        <source>This format leaves out: %1.

Write it anyway? The map will not count as saved.</source>
        <translation>此格式不包含：%1。

仍要写入吗？地图不会被视为已保存。</translation>
    </message>
    <message>
        <source>Wayfront ended with unsaved work from %1. Open it?</source>
        <translation>Wayfront 上次结束时留有 %1 的未保存内容。要打开吗？</translation>
    </message>
    <message>
        <source>Recovered map</source>
        <translation>恢复的地图</translation>
    </message>
    <message>
        <source>%1 has been changed by another program since Wayfront read or wrote it.

Replace it anyway? No saves under another name.</source>
        <translation>自 Wayfront 上次读写以来，%1 已被其他程序修改。

仍要替换它吗？选择“否”将另存为其他名称。</translation>
    </message>
    <message>
        <source>The pasted picture</source>
        <translation>粘贴的图片</translation>
    </message>
    <message>
        <source>Open as floors</source>
        <translation>作为楼层打开</translation>
    </message>
</context>
<context>
    <name>wayfront::FleetFlows</name>
    <message>
        <source>Placing robots</source>
        <translation>正在放置机器人</translation>
    </message>
    <message>
        <source>Place robots</source>
        <translation>放置机器人</translation>
    </message>
    <message>
        <source>MovingAI scenario</source>
        <translation>MovingAI 场景</translation>
    </message>
    <message>
        <source>Take robots from a scenario</source>
        <translation>从场景中取机器人</translation>
    </message>
    <message>
        <source>Remove robots</source>
        <translation>移除机器人</translation>
    </message>
    <message>
        <source>Open plan</source>
        <translation>打开方案</translation>
    </message>
    <message>
        <source>Plan by tick or by robot</source>
        <translation>按时间步或按机器人排列的方案</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>正在打开</translation>
    </message>
    <message>
        <source>Export plan</source>
        <translation>导出方案</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>正在导出</translation>
    </message>
</context>
<context>
    <name>wayfront::FleetPanel</name>
    <message>
        <source>Robots</source>
        <translation>机器人数</translation>
    </message>
    <message>
        <source>How many to scatter, or to take from a scenario</source>
        <translation>随机放置或从场景中取出的数量</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>随机放置</translation>
    </message>
    <message>
        <source>Replace the robots by that many, with random starts and goals</source>
        <translation>换成相应数量的机器人，起点和终点随机</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>What the robots do</source>
        <translation>机器人的运行方式</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>求解器</translation>
    </message>
    <message>
        <source>How the plan is found. Compare runs them all.</source>
        <translation>求解方案的方法。对比时全部运行。</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>For how long a plan is improved. Cancel keeps the best so far.</source>
        <translation>改进方案的时长。取消时保留目前最好的方案。</translation>
    </message>
    <message>
        <source>Congestion</source>
        <translation>拥堵</translation>
    </message>
    <message>
        <source>Colour each cell by the time that robots spend in it on their way</source>
        <translation>按机器人途中在各格停留的时间着色</translation>
    </message>
    <message>
        <source>Drag to place a robot. Click one to see its route.</source>
        <translation>拖动可放置机器人，单击机器人可查看其路线。</translation>
    </message>
</context>
<context>
    <name>wayfront::ImportDialog</name>
    <message>
        <source>Walls and floor may be the wrong way round.</source>
        <translation>墙和地面可能颠倒了。</translation>
    </message>
    <message>
        <source>The start and goal fit both as x,y and as row,column.</source>
        <translation>起点和终点既可按 x,y 也可按行,列理解。</translation>
    </message>
    <message>
        <source>Symbols</source>
        <translation>符号</translation>
    </message>
    <message>
        <source>What each symbol or colour stands for</source>
        <translation>每个符号或颜色的含义</translation>
    </message>
    <message>
        <source>Open with legend</source>
        <translation>使用图例打开</translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation>符号</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>格数</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>含义</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>Which of the file&apos;s grids is the map</source>
        <translation>文件中的哪个网格是地图</translation>
    </message>
    <message>
        <source>Start and goal</source>
        <translation>起点和终点</translation>
    </message>
    <message>
        <source>The order of the file&apos;s two numbers</source>
        <translation>文件中两个数字的顺序</translation>
    </message>
    <message>
        <source>x, y</source>
        <translation>x, y</translation>
    </message>
    <message>
        <source>row, column</source>
        <translation>行, 列</translation>
    </message>
    <message>
        <source>Swap walls and floor</source>
        <translation>交换墙和地面</translation>
    </message>
    <message>
        <source>Transparent pixels and unknown cells stay as they are</source>
        <translation>透明像素和未知格保持不变</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>Pixels darker than this are walls</source>
        <translation>比此值更暗的像素是墙</translation>
    </message>
    <message>
        <source>Cell size</source>
        <translation>格子大小</translation>
    </message>
    <message>
        <source> px</source>
        <translation> 像素</translation>
    </message>
    <message>
        <source>How many pixels across make one cell</source>
        <translation>一个格子的边长是多少像素</translation>
    </message>
    <message>
        <source>Meaning of %1</source>
        <translation>%1 的含义</translation>
    </message>
    <message>
        <source>%1 columns × %2 rows</source>
        <translation>%1 列 × %2 行</translation>
    </message>
    <message>
        <source>level, row, column</source>
        <translation>层, 行, 列</translation>
    </message>
    <message>
        <source>%1 columns × %2 rows × %3 levels</source>
        <translation>%1 列 × %2 行 × %3 层</translation>
    </message>
</context>
<context>
    <name>wayfront::Inspector</name>
    <message>
        <source>Open list</source>
        <translation>开放列表</translation>
    </message>
    <message>
        <source>The next cell to be taken is at the top. Click one to find it on the map.</source>
        <translation>最上方是下一个要取出的格子。单击可在地图上找到它。</translation>
    </message>
    <message>
        <source>Cell history</source>
        <translation>格子记录</translation>
    </message>
    <message>
        <source>What happened to the selected cell. Click an entry to go to that step.</source>
        <translation>所选格子的状态变化。单击一项可跳到那一步。</translation>
    </message>
    <message>
        <source>Solve, then step through the search. Each step is explained here.</source>
        <translation>先求解，再单步查看。每一步都会在此讲解。</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>第 %1 步：%2</translation>
    </message>
    <message>
        <source>Column %1, row %2</source>
        <translation>第 %1 列，第 %2 行</translation>
    </message>
    <message>
        <source>Point at a cell</source>
        <translation>请指向一个格子</translation>
    </message>
    <message>
        <source>opened</source>
        <translation>加入开放列表</translation>
    </message>
    <message>
        <source>expanded</source>
        <translation>被扩展</translation>
    </message>
</context>
<context>
    <name>wayfront::LevelList</name>
    <message>
        <source>Level list</source>
        <translation>楼层列表</translation>
    </message>
    <message>
        <source>Click a level to see it and paint on it</source>
        <translation>点击一层即可查看并在其上绘制</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>第 %1 层</translation>
    </message>
</context>
<context>
    <name>wayfront::LevelStrip</name>
    <message>
        <source>Follow</source>
        <translation>跟随</translation>
    </message>
    <message>
        <source>Go from level to level with the search, and then with its path</source>
        <translation>先跟随搜索、再跟随路径切换楼层</translation>
    </message>
    <message>
        <source>Cut away</source>
        <translation>剖开</translation>
    </message>
    <message>
        <source>Leave out the levels above the chosen one</source>
        <translation>不显示所选层以上的各层</translation>
    </message>
    <message>
        <source>Apart</source>
        <translation>层间距</translation>
    </message>
    <message>
        <source>Pull the levels apart</source>
        <translation>把各层拉开</translation>
    </message>
</context>
<context>
    <name>wayfront::LivePanel</name>
    <message>
        <source>Use the open map</source>
        <translation>使用当前地图</translation>
    </message>
    <message>
        <source>Plan on this map, which needs a resolution, and not on the robot&apos;s</source>
        <translation>在当前地图（须有分辨率）而非机器人的地图上规划</translation>
    </message>
    <message>
        <source>Other computers too</source>
        <translation>允许其他计算机</translation>
    </message>
    <message>
        <source>Any computer on the network can then read the plan and set the goal</source>
        <translation>网络上的任何计算机都将能读取规划路径并设置目标点</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Open or close the link to ROS 2</source>
        <translation>建立或断开与 ROS 2 的连接</translation>
    </message>
    <message>
        <source>Domain</source>
        <translation>域</translation>
    </message>
    <message>
        <source>The DDS domain, as in ROS_DOMAIN_ID</source>
        <translation>DDS 域，即 ROS_DOMAIN_ID</translation>
    </message>
    <message>
        <source>Topics and frames</source>
        <translation>话题与坐标系</translation>
    </message>
    <message>
        <source>Disconnect</source>
        <translation>断开</translation>
    </message>
    <message>
        <source>The frame that plans are in</source>
        <translation>规划路径所在的坐标系</translation>
    </message>
    <message>
        <source>The robot&apos;s frame</source>
        <translation>机器人的坐标系</translation>
    </message>
    <message>
        <source>Drop the goal</source>
        <translation>取消目标点</translation>
    </message>
    <message>
        <source>Publish an empty plan, and wait for another goal</source>
        <translation>发布空路径，并等待新的目标点</translation>
    </message>
    <message>
        <source>Publish the goal</source>
        <translation>发布目标点</translation>
    </message>
    <message>
        <source>For the robot&apos;s own stack to drive to</source>
        <translation>交由机器人自身的导航栈前往</translation>
    </message>
    <message>
        <source>Publish the map</source>
        <translation>发布地图</translation>
    </message>
    <message>
        <source>With the keep-out areas as walls</source>
        <translation>禁行区按墙处理</translation>
    </message>
    <message>
        <source>Open as a search</source>
        <translation>作为搜索打开</translation>
    </message>
    <message>
        <source>Step through this plan. It takes the place of your map, as an edit that can be undone.</source>
        <translation>逐步查看这次规划。它会替换当前地图，可以撤销。</translation>
    </message>
    <message>
        <source>There is no plan yet: that takes a map, the robot&apos;s pose and a goal.</source>
        <translation>尚无规划路径：需要地图、机器人位姿和目标点。</translation>
    </message>
    <message>
        <source>Click to set the goal. Paint walls (B) to keep the robot out. Set its radius below, under Robot.</source>
        <translation>单击设置目标点。画墙（B）可设禁行区。半径在下方的“机器人”中设置。</translation>
    </message>
</context>
<context>
    <name>wayfront::MainWindow</name>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>工具(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Maze</source>
        <translation>迷宫(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <translation>搜索(&amp;S)</translation>
    </message>
    <message>
        <source>E&amp;xamples</source>
        <translation>示例(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>There is not enough memory for this. The map is as it was.</source>
        <translation>内存不足，无法完成此操作。地图保持不变。</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>迷宫</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>移动方式</translation>
    </message>
    <message>
        <source>&amp;Mark answers…</source>
        <translation>批改答案(&amp;M)…</translation>
    </message>
    <message>
        <source>Check students&apos; paths or orders of expansion</source>
        <translation>检查学生给出的路径或扩展顺序</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>演示(&amp;P)</translation>
    </message>
    <message>
        <source>The whole screen, and Page Down to step</source>
        <translation>全屏显示，按 Page Down 单步前进</translation>
    </message>
</context>
<context>
    <name>wayfront::MarkingDialog</name>
    <message>
        <source>Answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>With no tie rule set, any order that some tie-breaking allows is right</source>
        <translation>未设置平局规则时，只要符合某种平局处理方式，顺序就算正确</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>批改结果</translation>
    </message>
    <message>
        <source>A row for each answer</source>
        <translation>每份答案一行</translation>
    </message>
    <message>
        <source>Mark answers</source>
        <translation>批改答案</translation>
    </message>
    <message>
        <source>A path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>Typed answer</source>
        <translation>输入的答案</translation>
    </message>
    <message>
        <source>Positions such as (1, 2) (1, 3), a table, or for a path moves such as RRDD</source>
        <translation>形如 (1, 2) (1, 3) 的坐标或表格；路径也可写成 RRDD 这样的走法</translation>
    </message>
    <message>
        <source>Mark this</source>
        <translation>批改此答案</translation>
    </message>
    <message>
        <source>Mark the typed answer</source>
        <translation>批改输入的答案</translation>
    </message>
    <message>
        <source>Mark files…</source>
        <translation>批改文件…</translation>
    </message>
    <message>
        <source>Mark an answer in each of several files</source>
        <translation>批改多个文件，每个文件一份答案</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Copy as CSV</source>
        <translation>复制为 CSV</translation>
    </message>
    <message>
        <source>Copy the table</source>
        <translation>复制表格</translation>
    </message>
    <message>
        <source>Marking</source>
        <translation>正在批改</translation>
    </message>
</context>
<context>
    <name>wayfront::MazePanel</name>
    <message>
        <source>Generator</source>
        <translation>生成器</translation>
    </message>
    <message>
        <source>The kind of map that Generate makes</source>
        <translation>“生成”所创建的地图类型</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>The same seed gives the same map</source>
        <translation>相同的种子得到相同的地图</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>Keep the seed</source>
        <translation>固定种子</translation>
    </message>
    <message>
        <source>Use this seed again, instead of a new one each time</source>
        <translation>继续使用此种子，而不是每次换新的</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>The width. A maze needs an odd one.</source>
        <translation>宽度。迷宫需要奇数。</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>The height. A maze needs an odd one.</source>
        <translation>高度。迷宫需要奇数。</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>密度</translation>
    </message>
    <message>
        <source>The share of cells that are walls</source>
        <translation>墙所占格子的比例</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>环路</translation>
    </message>
    <message>
        <source>The share of dead ends to open, which gives more than one way through</source>
        <translation>打通死胡同的比例，使通路不止一条</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>层数</translation>
    </message>
    <message>
        <source>Floors of a maze, joined by stairs, or the height of a volume</source>
        <translation>由楼梯相连的迷宫层数，或立体空间的高度</translation>
    </message>
</context>
<context>
    <name>wayfront::Minimap</name>
    <message>
        <source>Minimap</source>
        <translation>小地图</translation>
    </message>
    <message>
        <source>The whole map. Click or drag to look elsewhere.</source>
        <translation>整张地图。单击或拖动可查看别处。</translation>
    </message>
</context>
<context>
    <name>wayfront::NoteBanner</name>
    <message>
        <source>Hide the note</source>
        <translation>隐藏备注</translation>
    </message>
</context>
<context>
    <name>wayfront::PaneArea</name>
    <message>
        <source>#%1 for fewest expanded · %2</source>
        <translation>扩展最少第 %1 名 · %2</translation>
    </message>
</context>
<context>
    <name>wayfront::PlanRunner</name>
    <message>
        <source>Planning</source>
        <translation>正在规划</translation>
    </message>
</context>
<context>
    <name>wayfront::PlayBar</name>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>Drag to any step</source>
        <translation>拖到任意一步</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>From one step a second to instant</source>
        <translation>从每秒一步到瞬间完成</translation>
    </message>
    <message>
        <source>%1/s</source>
        <translation>%1/秒</translation>
    </message>
    <message>
        <source>instant</source>
        <translation>瞬间</translation>
    </message>
</context>
<context>
    <name>wayfront::Presenter</name>
    <message>
        <source>Step %1 · Page Down goes on, and F11 ends</source>
        <translation>第 %1 步 · 按 Page Down 继续，按 F11 退出</translation>
    </message>
</context>
<context>
    <name>wayfront::RaceTable</name>
    <message>
        <source>Pilots</source>
        <translation>导航算法</translation>
    </message>
    <message>
        <source>What each pilot has spent up to this tick</source>
        <translation>各导航算法截至此时间步的开销</translation>
    </message>
</context>
<context>
    <name>wayfront::Recovery</name>
    <message>
        <source>Unsaved work would not survive a crash.</source>
        <translation>程序崩溃时，未保存的内容将无法恢复。</translation>
    </message>
</context>
<context>
    <name>wayfront::RulesPanel</name>
    <message>
        <source>Cross unknown cells</source>
        <translation>穿越未知格子</translation>
    </message>
    <message>
        <source>Plan through cells that the robot which made the map never saw</source>
        <translation>允许经过建图机器人从未看到的格子</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>机器人</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>Change rules</source>
        <translation>更改规则</translation>
    </message>
    <message>
        <source> m</source>
        <translation> 米</translation>
    </message>
    <message>
        <source> cells</source>
        <translation> 格</translation>
    </message>
    <message>
        <source>The robot keeps this far from walls, unknown cells and moving obstacles. The map itself is not changed.</source>
        <translation>机器人与墙、未知格和移动障碍物保持此距离。地图本身不会改变。</translation>
    </message>
    <message>
        <source>%1. Stairs join the levels.</source>
        <translation>%1。各层由楼梯相连。</translation>
    </message>
    <message>
        <source>Smooth the path</source>
        <translation>平滑路径</translation>
    </message>
    <message>
        <source>Remove the staircase, and round the corners</source>
        <translation>去除锯齿，并使拐角圆滑</translation>
    </message>
    <message>
        <source>Clearance</source>
        <translation>安全距离</translation>
    </message>
    <message>
        <source>Cells are dearer where the robot has less room than this, so that it keeps to the middle</source>
        <translation>余量小于此值的格子代价更高，使机器人尽量走在中间</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>间距</translation>
    </message>
    <message>
        <source>The most between two poses of the path; 0 for the usual</source>
        <translation>路径上相邻位姿的最大间距；0 表示默认</translation>
    </message>
</context>
<context>
    <name>wayfront::ScenarioPanel</name>
    <message>
        <source>Start x,y</source>
        <translation>起点 x,y</translation>
    </message>
    <message>
        <source>Goal x,y</source>
        <translation>终点 x,y</translation>
    </message>
    <message>
        <source>Published</source>
        <translation>公布值</translation>
    </message>
    <message>
        <source>Ours</source>
        <translation>本程序</translation>
    </message>
    <message>
        <source>Queries</source>
        <translation>查询</translation>
    </message>
    <message>
        <source>Pick a query to solve it. Ours is on the map as it was opened.</source>
        <translation>选择一条查询来求解。“本程序”的结果基于刚打开时的地图。</translation>
    </message>
    <message>
        <source>Checking the scenario</source>
        <translation>正在核对场景</translation>
    </message>
    <message>
        <source>Pick query</source>
        <translation>选择查询</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>终点</translation>
    </message>
</context>
<context>
    <name>wayfront::SearchPanel</name>
    <message>
        <source>Pane</source>
        <translation>窗格</translation>
    </message>
    <message>
        <source>The pane that the options below belong to</source>
        <translation>下方选项所属的窗格</translation>
    </message>
    <message>
        <source>Add a pane</source>
        <translation>添加窗格</translation>
    </message>
    <message>
        <source>Remove this pane</source>
        <translation>移除此窗格</translation>
    </message>
    <message>
        <source>Planner</source>
        <translation>规划器</translation>
    </message>
    <message>
        <source>The search algorithm</source>
        <translation>搜索算法</translation>
    </message>
    <message>
        <source>Heuristic and more</source>
        <translation>启发函数等</translation>
    </message>
    <message>
        <source>Heuristic</source>
        <translation>启发函数</translation>
    </message>
    <message>
        <source>The estimate h. Automatic is the tightest that never overestimates.</source>
        <translation>估计值 h。“自动”选用可采纳（从不高估）且最接近实际代价的一种。</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Dynamic ε</source>
        <translation>动态 ε</translation>
    </message>
    <message>
        <source>An extra weight on h that fades as the search goes deeper</source>
        <translation>h 的额外权重，随搜索加深而减弱</translation>
    </message>
    <message>
        <source>Open list</source>
        <translation>开放列表</translation>
    </message>
    <message>
        <source>The structure behind the open list. It changes only the time.</source>
        <translation>开放列表的数据结构。只影响时间。</translation>
    </message>
    <message>
        <source>May miss the shortest path: %1</source>
        <translation>可能错过最短路径：%1</translation>
    </message>
    <message>
        <source>Always finds a shortest path</source>
        <translation>总能找到最短路径</translation>
    </message>
    <message>
        <source>h =</source>
        <translation>h =</translation>
    </message>
    <message>
        <source>A formula in dx and dy, the columns and rows to the goal, and in x and y, such as max(dx,dy)</source>
        <translation>关于 dx、dy（到终点的列数和行数）以及 x、y 的公式，例如 max(dx,dy)</translation>
    </message>
    <message>
        <source>Multiplies h. Above 1 the search is quicker, and the path may be costlier.</source>
        <translation>与 h 相乘。大于 1 时搜索更快，但路径代价可能更大。</translation>
    </message>
    <message>
        <source>Ties</source>
        <translation>平局规则</translation>
    </message>
    <message>
        <source>Which of the cells with the lowest key is taken</source>
        <translation>多个格子的键值同为最小时取出哪一个</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>顺序</translation>
    </message>
    <message>
        <source>In which neighbours are queued, such as N,E,S,W; with diagonals, all eight. N is towards row 0.</source>
        <translation>相邻节点加入开放列表的顺序，例如 N,E,S,W；允许斜走时须写全八个方向。N 朝向第 0 行。</translation>
    </message>
    <message>
        <source>Diagonal</source>
        <translation>斜走代价</translation>
    </message>
    <message>
        <source>The cost of a diagonal step, from 1 to 2</source>
        <translation>斜走一步的代价，范围为 1 到 2</translation>
    </message>
</context>
<context>
    <name>wayfront::SearchRunner</name>
    <message>
        <source>Solving</source>
        <translation>正在求解</translation>
    </message>
</context>
<context>
    <name>wayfront::StatusBar</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Stop the work that is under way</source>
        <translation>停止正在进行的工作</translation>
    </message>
    <message>
        <source>Press End to skip the animation</source>
        <translation>按 End 跳过动画</translation>
    </message>
    <message>
        <source>%1 columns × %2 rows. Drag to draw walls, right-drag to erase, F5 to solve.</source>
        <translation>%1 列 × %2 行。拖动画墙，右键拖动擦除，按 F5 求解。</translation>
    </message>
    <message>
        <source>column %1, row %2</source>
        <translation>第 %1 列，第 %2 行</translation>
    </message>
    <message>
        <source>cost %1</source>
        <translation>代价 %1</translation>
    </message>
    <message>
        <source>%1 columns × %2 rows × %3 levels. Page Up and Page Down change level; D shows all in 3D.</source>
        <translation>%1 列 × %2 行 × %3 层。按 Page Up 和 Page Down 换层，按 D 以三维显示全部。</translation>
    </message>
    <message>
        <source>%1, level %2</source>
        <translation>%1，第 %2 层</translation>
    </message>
</context>
<context>
    <name>wayfront::Text</name>
    <message>
        <source>&quot;%1&quot; is not one of %2</source>
        <translation>“%1”不是以下之一：%2</translation>
    </message>
    <message>
        <source>a drive needs a start and a goal</source>
        <translation>行驶需要起点和终点</translation>
    </message>
    <message>
        <source>start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>goal</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>D* Lite</source>
        <translation>D* Lite</translation>
    </message>
    <message>
        <source>A* from scratch</source>
        <translation>A* 从头规划</translation>
    </message>
    <message>
        <source>Potential field</source>
        <translation>势场法</translation>
    </message>
    <message>
        <source>a change must be at a tick from 0 to %1</source>
        <translation>变化发生的时间步必须在 0 到 %1 之间</translation>
    </message>
    <message>
        <source>the change at</source>
        <translation>变化位置</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>内容为空</translation>
    </message>
    <message>
        <source>it is nested too deeply or has too many values</source>
        <translation>嵌套过深或数值过多</translation>
    </message>
    <message>
        <source>the JSON is cut short</source>
        <translation>JSON 不完整</translation>
    </message>
    <message>
        <source>this is not valid JSON</source>
        <translation>这不是有效的 JSON</translation>
    </message>
    <message>
        <source>a number in it is too large</source>
        <translation>其中有一个数字过大</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>expected an object in { }</source>
        <translation>应为 { } 括起的对象</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing</source>
        <translation>缺少“%1”</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a known key</source>
        <translation>“%1”不是已知的键</translation>
    </message>
    <message>
        <source>expected a list of %1 items</source>
        <translation>应为含 %1 项的列表</translation>
    </message>
    <message>
        <source>expected a list of %1 to %2 items</source>
        <translation>应为含 %1 到 %2 项的列表</translation>
    </message>
    <message>
        <source>expected text in quotes</source>
        <translation>应为带引号的文本</translation>
    </message>
    <message>
        <source>expected true or false</source>
        <translation>应为 true 或 false</translation>
    </message>
    <message>
        <source>expected a number</source>
        <translation>应为数字</translation>
    </message>
    <message>
        <source>expected a number from %1 to %2</source>
        <translation>应为 %1 到 %2 之间的数字</translation>
    </message>
    <message>
        <source>expected a whole number</source>
        <translation>应为整数</translation>
    </message>
    <message>
        <source>line %1, column %2: %3</source>
        <translation>第 %1 行，第 %2 列：%3</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>this is binary data, not text</source>
        <translation>这是二进制数据，不是文本</translation>
    </message>
    <message>
        <source>there are more than %1 lines</source>
        <translation>超过了 %1 行</translation>
    </message>
    <message>
        <source>a row may have at most %1 cells</source>
        <translation>每行最多 %1 格</translation>
    </message>
    <message>
        <source>this row has %1 cells, but the first has %2</source>
        <translation>这一行有 %1 格，但第一行有 %2 格</translation>
    </message>
    <message>
        <source>a map may have at most %1 rows</source>
        <translation>地图最多 %1 行</translation>
    </message>
    <message>
        <source>the list is not closed; it may be cut short</source>
        <translation>列表没有闭合；可能不完整</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a valid number here</source>
        <translation>“%1”在此处不是有效的数字</translation>
    </message>
    <message>
        <source>maps of type &quot;%1&quot; are not supported, only &quot;octile&quot;</source>
        <translation>不支持“%1”类型的地图，只支持“octile”</translation>
    </message>
    <message>
        <source>expected the header lines type, height, width and map, but found &quot;%1&quot;</source>
        <translation>应为文件头 type、height、width 和 map，但读到“%1”</translation>
    </message>
    <message>
        <source>it ends inside its header</source>
        <translation>文件在文件头中途结束</translation>
    </message>
    <message>
        <source>the header promises %1 rows, but there are %2</source>
        <translation>文件头声明有 %1 行，实际有 %2 行</translation>
    </message>
    <message>
        <source>the header promises %1 cells in a row, but this has %2</source>
        <translation>文件头声明每行 %1 格，但这一行有 %2 格</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a MovingAI cell</source>
        <translation>“%1”不是 MovingAI 的格子</translation>
    </message>
    <message>
        <source>the scenario is for a %1 map, but this map is %2</source>
        <translation>场景对应 %1 的地图，但此地图是 %2</translation>
    </message>
    <message>
        <source>expected &quot;version 1&quot;, but found &quot;%1&quot;</source>
        <translation>应为“version 1”，但读到“%1”</translation>
    </message>
    <message>
        <source>a query has %1 fields, but this has %2</source>
        <translation>查询应有 %1 个字段，但这一条有 %2 个</translation>
    </message>
    <message>
        <source>it has no queries</source>
        <translation>其中没有查询</translation>
    </message>
    <message>
        <source>CSV with x,y columns</source>
        <translation>含 x,y 列的 CSV</translation>
    </message>
    <message>
        <source>JSON list of [x, y]</source>
        <translation>[x, y] 的 JSON 列表</translation>
    </message>
    <message>
        <source>Python list of (row, col)</source>
        <translation>(row, col) 的 Python 列表</translation>
    </message>
    <message>
        <source>ROS poses in metres</source>
        <translation>以米为单位的 ROS 位姿</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be above 0</source>
        <translation>“%1”必须大于 0</translation>
    </message>
    <message>
        <source>this JSON is not a Wayfront map</source>
        <translation>这个 JSON 不是 Wayfront 地图</translation>
    </message>
    <message>
        <source>it has format version %1, from a newer Wayfront; this one reads up to version %2</source>
        <translation>其格式版本为 %1，来自更新的 Wayfront；本程序最高支持版本 %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a number</source>
        <translation>“%1”必须是数字</translation>
    </message>
    <message>
        <source>this is not a ROS map description</source>
        <translation>这不是 ROS 地图描述文件</translation>
    </message>
    <message>
        <source>&quot;origin&quot; must be [x, y, yaw]</source>
        <translation>“origin”必须是 [x, y, yaw]</translation>
    </message>
    <message>
        <source>it is too large to be a ROS map description</source>
        <translation>文件过大，不会是 ROS 地图描述文件</translation>
    </message>
    <message>
        <source>not valid YAML for a ROS map (%1)</source>
        <translation>不是有效的 ROS 地图 YAML（%1）</translation>
    </message>
    <message>
        <source>a map must be from 1×1 to %3×%3 cells, not %1×%2</source>
        <translation>地图必须在 1×1 到 %3×%3 格之间，不能是 %1×%2</translation>
    </message>
    <message>
        <source>Four directions</source>
        <translation>四个方向</translation>
    </message>
    <message>
        <source>Eight directions; a diagonal needs both side cells free</source>
        <translation>八个方向；斜走要求两侧都是空地</translation>
    </message>
    <message>
        <source>Eight directions; a diagonal may cut a corner</source>
        <translation>八个方向；斜走可以切过墙角</translation>
    </message>
    <message>
        <source>Eight directions; a diagonal may squeeze between two walls</source>
        <translation>八个方向；斜走可以挤过两墙之间</translation>
    </message>
    <message>
        <source>Depth-first maze</source>
        <translation>深度优先迷宫</translation>
    </message>
    <message>
        <source>Long, winding corridors with few branches</source>
        <translation>走廊长而曲折，分支很少</translation>
    </message>
    <message>
        <source>Prim&apos;s maze</source>
        <translation>Prim 迷宫</translation>
    </message>
    <message>
        <source>Grows outward, with many short dead ends</source>
        <translation>向外生长，有许多短的死胡同</translation>
    </message>
    <message>
        <source>Kruskal&apos;s maze</source>
        <translation>Kruskal 迷宫</translation>
    </message>
    <message>
        <source>Joins scattered pieces until one is left</source>
        <translation>不断连接分散的片段，直到连成一体</translation>
    </message>
    <message>
        <source>Wilson&apos;s maze</source>
        <translation>Wilson 迷宫</translation>
    </message>
    <message>
        <source>Every possible maze is equally likely</source>
        <translation>每种可能的迷宫出现的概率相同</translation>
    </message>
    <message>
        <source>Recursive division</source>
        <translation>递归分割</translation>
    </message>
    <message>
        <source>Splits chambers with long, straight walls</source>
        <translation>用又长又直的墙分隔房间</translation>
    </message>
    <message>
        <source>Random obstacles</source>
        <translation>随机障碍</translation>
    </message>
    <message>
        <source>Single walls, scattered at a chosen density</source>
        <translation>按指定密度散布的单格墙</translation>
    </message>
    <message>
        <source>Caves</source>
        <translation>洞穴</translation>
    </message>
    <message>
        <source>Rounded chambers and passages</source>
        <translation>圆润的洞室和通道</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>Smooth hills that cost up to 9 to cross</source>
        <translation>平缓的山丘，通过代价最高为 9</translation>
    </message>
    <message>
        <source>density and loops are percentages, from 0 to 100</source>
        <translation>密度和环路是百分比，范围为 0 到 100</translation>
    </message>
    <message>
        <source>a weight must be from 0 to %1</source>
        <translation>权重必须在 0 到 %1 之间</translation>
    </message>
    <message>
        <source>%1 uses no heuristic</source>
        <translation>%1 不使用启发函数</translation>
    </message>
    <message>
        <source>%1 needs a heuristic that never overestimates, and %2 overestimates diagonal moves</source>
        <translation>%1 需要可采纳（从不高估）的启发函数，而%2会高估斜向移动</translation>
    </message>
    <message>
        <source>%1 takes no weight</source>
        <translation>%1 不支持权重</translation>
    </message>
    <message>
        <source>%1 takes no dynamic weight</source>
        <translation>%1 不支持动态权重</translation>
    </message>
    <message>
        <source>A*</source>
        <translation>A*</translation>
    </message>
    <message>
        <source>Takes the cell with the lowest cost so far plus estimate</source>
        <translation>取出实际代价与估计代价之和最小的格子</translation>
    </message>
    <message>
        <source>Dijkstra</source>
        <translation>Dijkstra</translation>
    </message>
    <message>
        <source>Takes the cell with the lowest cost so far</source>
        <translation>取出实际代价最小的格子</translation>
    </message>
    <message>
        <source>BFS</source>
        <translation>BFS</translation>
    </message>
    <message>
        <source>Breadth-first: takes the cell that has waited longest</source>
        <translation>广度优先：取出最早入队的格子</translation>
    </message>
    <message>
        <source>DFS</source>
        <translation>DFS</translation>
    </message>
    <message>
        <source>Depth-first: takes the cell found last</source>
        <translation>深度优先：取出最后发现的格子</translation>
    </message>
    <message>
        <source>Greedy best-first</source>
        <translation>贪婪最佳优先</translation>
    </message>
    <message>
        <source>Takes the cell that looks nearest to the goal</source>
        <translation>取出看起来离终点最近的格子</translation>
    </message>
    <message>
        <source>Bidirectional A*</source>
        <translation>双向 A*</translation>
    </message>
    <message>
        <source>Searches from both ends until no better meeting is possible</source>
        <translation>从两端搜索，直到不可能有代价更小的相遇点</translation>
    </message>
    <message>
        <source>JPS</source>
        <translation>JPS</translation>
    </message>
    <message>
        <source>Jump point search: A* that stops only where a path may have to turn</source>
        <translation>跳点搜索：只在路径可能转弯处停下的 A*</translation>
    </message>
    <message>
        <source>JPS+</source>
        <translation>JPS+</translation>
    </message>
    <message>
        <source>Jump point search with the jumps worked out beforehand</source>
        <translation>预先算好跳跃距离的跳点搜索</translation>
    </message>
    <message>
        <source>Theta*</source>
        <translation>Theta*</translation>
    </message>
    <message>
        <source>A* with straight lines at any angle</source>
        <translation>可走任意角度直线的 A*</translation>
    </message>
    <message>
        <source>%1 needs every free cell to cost 1, and this map has terrain</source>
        <translation>%1 要求每个空地的代价都是 1，而此地图有地形</translation>
    </message>
    <message>
        <source>DFS keeps the first path that it finds</source>
        <translation>DFS 采用它找到的第一条路径</translation>
    </message>
    <message>
        <source>greedy search ignores the cost so far</source>
        <translation>贪婪搜索不考虑实际代价</translation>
    </message>
    <message>
        <source>BFS counts steps and ignores terrain costs</source>
        <translation>BFS 只数步数，不考虑地形代价</translation>
    </message>
    <message>
        <source>BFS counts a diagonal step the same as a straight one</source>
        <translation>BFS 把斜走一步和直走一步看作相同</translation>
    </message>
    <message>
        <source>%1 overestimates diagonal moves</source>
        <translation>%1会高估斜向移动</translation>
    </message>
    <message>
        <source>the weight makes h overestimate by up to %1×</source>
        <translation>权重使 h 最多高估到 %1 倍</translation>
    </message>
    <message>
        <source>Theta* tries only some of the straight shortcuts</source>
        <translation>Theta* 只尝试部分直线捷径</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>weight %1</source>
        <translation>权重 %1</translation>
    </message>
    <message>
        <source>ε = %1</source>
        <translation>ε = %1</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Manhattan</source>
        <translation>曼哈顿距离</translation>
    </message>
    <message>
        <source>Euclidean</source>
        <translation>欧几里得距离</translation>
    </message>
    <message>
        <source>Octile</source>
        <translation>对角距离</translation>
    </message>
    <message>
        <source>Chebyshev</source>
        <translation>切比雪夫距离</translation>
    </message>
    <message>
        <source>Hybrid</source>
        <translation>混合距离</translation>
    </message>
    <message>
        <source>Zero</source>
        <translation>零</translation>
    </message>
    <message>
        <source>Fastest</source>
        <translation>最快</translation>
    </message>
    <message>
        <source>Binary heap</source>
        <translation>二叉堆</translation>
    </message>
    <message>
        <source>Fibonacci heap</source>
        <translation>斐波那契堆</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a heuristic, a queue, weight=W or dynamic-weight=E</source>
        <translation>“%1”不是启发函数、队列、weight=W 或 dynamic-weight=E</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>代价</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>转弯</translation>
    </message>
    <message>
        <source>Expanded</source>
        <translation>已扩展</translation>
    </message>
    <message>
        <source>Largest open list</source>
        <translation>开放列表峰值</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Planner</source>
        <translation>规划器</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>已求解</translation>
    </message>
    <message>
        <source>Unsolvable</source>
        <translation>无解</translation>
    </message>
    <message>
        <source>  take the oldest cell</source>
        <translation>  取出最早入队的格子</translation>
    </message>
    <message>
        <source>  take the newest cell</source>
        <translation>  取出最后入栈的格子</translation>
    </message>
    <message>
        <source>  take the cell with the lowest g</source>
        <translation>  取出 g 最小的格子</translation>
    </message>
    <message>
        <source>  take the cell with the lowest h</source>
        <translation>  取出 h 最小的格子</translation>
    </message>
    <message>
        <source>  take the lowest key of both fronts</source>
        <translation>  取出两个开放列表中键值最小的格子</translation>
    </message>
    <message>
        <source>  take the cell with the lowest f</source>
        <translation>  取出 f 最小的格子</translation>
    </message>
    <message>
        <source>    otherwise leave it</source>
        <translation>    否则不作处理</translation>
    </message>
    <message>
        <source>    if open, make it the newest</source>
        <translation>    若已在开放列表中，则视为最新加入</translation>
    </message>
    <message>
        <source>    if cheaper this way, update it</source>
        <translation>    若这样走代价更小，则更新 g 和父节点</translation>
    </message>
    <message>
        <source>Took %1, which has waited longest (since step %2).</source>
        <translation>取出 %1，它最早入队（自第 %2 步起）。</translation>
    </message>
    <message>
        <source>Took %1, the cell found last.</source>
        <translation>取出 %1，它是最后发现的格子。</translation>
    </message>
    <message>
        <source>Took %1: its g = %2 is the lowest on the open list.</source>
        <translation>取出 %1：它的 g = %2 在开放列表中最小。</translation>
    </message>
    <message>
        <source>Took %1: its h = %2 is the lowest on the open list.</source>
        <translation>取出 %1：它的 h = %2 在开放列表中最小。</translation>
    </message>
    <message>
        <source>The forward front took %1: its key %2 (g %3, h %4) is the lowest of both fronts.</source>
        <translation>正向搜索取出 %1：它的键值 %2（g %3，h %4）在两个开放列表中最小。</translation>
    </message>
    <message>
        <source>The backward front took %1: its key %2 (g %3, h %4) is the lowest of both fronts.</source>
        <translation>反向搜索取出 %1：它的键值 %2（g %3，h %4）在两个开放列表中最小。</translation>
    </message>
    <message>
        <source>Took %1: its f = g + h = %2 + %3 = %4 is the lowest on the open list.</source>
        <translation>取出 %1：它的 f = g + h = %2 + %3 = %4 在开放列表中最小。</translation>
    </message>
    <message>
        <source>%1 cells tie on that; the fronts take turns.</source>
        <translation>有 %1 个格子并列；两个方向轮流取出。</translation>
    </message>
    <message>
        <source>%1 (g %2 → %3)</source>
        <translation>%1（g %2 → %3）</translation>
    </message>
    <message>
        <source>%1 (%2 %3)</source>
        <translation>%1（%2 %3）</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1；%2</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1，另有 %2 个</translation>
    </message>
    <message>
        <source>Jumped to %1.</source>
        <translation>找到跳点 %1。</translation>
    </message>
    <message>
        <source>Added %1.</source>
        <translation>将 %1 加入开放列表。</translation>
    </message>
    <message>
        <source>Took over %1.</source>
        <translation>将 %1 的父节点改为当前节点。</translation>
    </message>
    <message>
        <source>Improved %1.</source>
        <translation>更新 %1。</translation>
    </message>
    <message>
        <source>No jump found anything new or cheaper.</source>
        <translation>跳跃没有发现新的或代价更小的节点。</translation>
    </message>
    <message>
        <source>No neighbour was new or cheaper.</source>
        <translation>没有新的或代价更小的相邻节点。</translation>
    </message>
    <message>
        <source>open the start and the goal</source>
        <translation>将起点和终点加入开放列表</translation>
    </message>
    <message>
        <source>open the start</source>
        <translation>将起点加入开放列表</translation>
    </message>
    <message>
        <source>while any cell is open:</source>
        <translation>当开放列表不为空时：</translation>
    </message>
    <message>
        <source>  stop if no meeting can be cheaper</source>
        <translation>  若不可能有代价更小的相遇点则停止</translation>
    </message>
    <message>
        <source>  stop if it is the goal</source>
        <translation>  若它是终点则停止</translation>
    </message>
    <message>
        <source>  for each jump point from it:</source>
        <translation>  对从它出发的每个跳点：</translation>
    </message>
    <message>
        <source>  for each neighbour:</source>
        <translation>  对每个相邻节点：</translation>
    </message>
    <message>
        <source>    if new, open it by a sight line</source>
        <translation>    若是新节点，按视线选定父节点并加入开放列表</translation>
    </message>
    <message>
        <source>    if new, open it</source>
        <translation>    若是新节点，加入开放列表</translation>
    </message>
    <message>
        <source>there is no path</source>
        <translation>没有路径</translation>
    </message>
    <message>
        <source>key</source>
        <translation>键值</translation>
    </message>
    <message>
        <source>The start %1 and the goal %2 are open.</source>
        <translation>起点 %1 和终点 %2 已加入开放列表。</translation>
    </message>
    <message>
        <source>Only the start %1 is open.</source>
        <translation>开放列表中只有起点 %1。</translation>
    </message>
    <message>
        <source>To save memory, details are kept for the first %1 steps only.</source>
        <translation>为节省内存，只保留前 %1 步的细节。</translation>
    </message>
    <message>
        <source>The fronts have met, and no cheaper meeting is possible.</source>
        <translation>两个方向的搜索已相遇，且不可能有代价更小的相遇点。</translation>
    </message>
    <message>
        <source>It is the goal; the parents lead back to the start.</source>
        <translation>它就是终点；沿父节点可回到起点。</translation>
    </message>
    <message>
        <source>Nothing is left to try, so there is no path. The nearest reachable cell is %1.</source>
        <translation>开放列表已空，因此没有路径。最近的可达格子是 %1。</translation>
    </message>
    <message>
        <source>No path: %1 expanded, %2</source>
        <translation>没有路径：扩展 %1 格，%2</translation>
    </message>
    <message>
        <source>Path: %1 steps, cost %2, %3 expanded, %4 — %5</source>
        <translation>路径：%1 步，代价 %2，扩展 %3 格，%4 — %5</translation>
    </message>
    <message>
        <source>no path</source>
        <translation>没有路径</translation>
    </message>
    <message>
        <source>expected %1, found %2</source>
        <translation>应为 %1，实际为 %2</translation>
    </message>
    <message>
        <source>the number of trials must be from 1 to %1</source>
        <translation>试验次数必须在 1 到 %1 之间</translation>
    </message>
    <message>
        <source>an experiment needs at least one size</source>
        <translation>实验至少需要一种尺寸</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>Path length</source>
        <translation>路径长度</translation>
    </message>
    <message>
        <source>no path exists</source>
        <translation>不存在路径</translation>
    </message>
    <message>
        <source>as short as the shortest path along the grid</source>
        <translation>与沿网格的最短路径一样短</translation>
    </message>
    <message>
        <source>shortest here, but not guaranteed: %1</source>
        <translation>此处最短，但不能保证：%1</translation>
    </message>
    <message>
        <source>shortest</source>
        <translation>最短</translation>
    </message>
    <message>
        <source>%1% shorter than the shortest path along the grid</source>
        <translation>比沿网格的最短路径短 %1%</translation>
    </message>
    <message>
        <source>%1% longer than the shortest: %2</source>
        <translation>比最短路径长 %1%：%2</translation>
    </message>
    <message>
        <source>Time (µs)</source>
        <translation>时间（µs）</translation>
    </message>
    <message>
        <source>Cells expanded</source>
        <translation>扩展的格子数</translation>
    </message>
    <message>
        <source>Path cost</source>
        <translation>路径代价</translation>
    </message>
    <message>
        <source>Tick at least one planner.</source>
        <translation>请至少勾选一个规划器。</translation>
    </message>
    <message>
        <source>Open a MovingAI scenario (.scen) first.</source>
        <translation>请先打开 MovingAI 场景（.scen）。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a size.</source>
        <translation>“%1”不是有效的尺寸。</translation>
    </message>
    <message>
        <source>Give at least one size.</source>
        <translation>请至少给出一种尺寸。</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>文件不存在</translation>
    </message>
    <message>
        <source>this is a folder or a device, not a file</source>
        <translation>这是文件夹或设备，不是文件</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>文件为空</translation>
    </message>
    <message>
        <source>the file is larger than the limit of %1 MiB</source>
        <translation>文件超过了 %1 MiB 的上限</translation>
    </message>
    <message>
        <source>cannot write it: %1</source>
        <translation>无法写入：%1</translation>
    </message>
    <message>
        <source>the image is cut short</source>
        <translation>图像不完整</translation>
    </message>
    <message>
        <source>its map &quot;%1&quot; is not beside it</source>
        <translation>在它旁边找不到地图“%1”</translation>
    </message>
    <message>
        <source>its map &quot;%1&quot; is itself a scenario</source>
        <translation>它的地图“%1”本身是一个场景</translation>
    </message>
    <message>
        <source>Wayfront map</source>
        <translation>Wayfront 地图</translation>
    </message>
    <message>
        <source>Drawn text map</source>
        <translation>字符地图</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>矩阵</translation>
    </message>
    <message>
        <source>MovingAI map</source>
        <translation>MovingAI 地图</translation>
    </message>
    <message>
        <source>MovingAI scenario</source>
        <translation>MovingAI 场景</translation>
    </message>
    <message>
        <source>ROS map</source>
        <translation>ROS 地图</translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation>PNG 图像</translation>
    </message>
    <message>
        <source>Other image</source>
        <translation>其他图像</translation>
    </message>
    <message>
        <source>%1: the name must end in one of %2</source>
        <translation>%1：文件名必须以下列之一结尾：%2</translation>
    </message>
    <message>
        <source>the start and goal</source>
        <translation>起点和终点</translation>
    </message>
    <message>
        <source>terrain costs</source>
        <translation>地形代价</translation>
    </message>
    <message>
        <source>unknown cells, which become walls</source>
        <translation>未知格子（将变为墙）</translation>
    </message>
    <message>
        <source>the resolution and origin</source>
        <translation>分辨率和原点</translation>
    </message>
    <message>
        <source>the movement rules</source>
        <translation>移动规则</translation>
    </message>
    <message>
        <source>moving obstacles</source>
        <translation>移动障碍</translation>
    </message>
    <message>
        <source>the planner set-up</source>
        <translation>规划器设置</translation>
    </message>
    <message>
        <source>the note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>opened from %1 with g = %2</source>
        <translation>由 %1 加入开放列表，g = %2</translation>
    </message>
    <message>
        <source>updated from %1 to g = %2</source>
        <translation>从 %1 更新为 g = %2</translation>
    </message>
    <message>
        <source>on a wall</source>
        <translation>在墙上</translation>
    </message>
    <message>
        <source>Cannot run: %1</source>
        <translation>无法运行：%1</translation>
    </message>
    <message>
        <source>x %1 m, y %2 m</source>
        <translation>x %1 米，y %2 米</translation>
    </message>
    <message>
        <source>%1 · %2 · seed %3</source>
        <translation>%1 · %2 · 种子 %3</translation>
    </message>
    <message>
        <source>Expanded by %1 only: %2 · by %3 only: %4 · by both: %5</source>
        <translation>仅 %1 扩展：%2 · 仅 %3 扩展：%4 · 两者都扩展：%5</translation>
    </message>
    <message>
        <source>%1 only</source>
        <translation>仅 %1</translation>
    </message>
    <message>
        <source>both</source>
        <translation>两者</translation>
    </message>
    <message>
        <source>arrived at tick %1, cost %2</source>
        <translation>于时间步 %1 到达，代价 %2</translation>
    </message>
    <message>
        <source>stuck in traffic</source>
        <translation>被移动障碍困住</translation>
    </message>
    <message>
        <source>no path: waiting for a way to open</source>
        <translation>没有路径：等待通路打开</translation>
    </message>
    <message>
        <source>waiting for an obstacle to pass</source>
        <translation>等待障碍通过</translation>
    </message>
    <message>
        <source>driving</source>
        <translation>行驶中</translation>
    </message>
    <message>
        <source>%1 · replans %2 · expanded %3 (from scratch %4) · %5</source>
        <translation>%1 · 重规划 %2 次 · 扩展 %3（从头规划需 %4）· %5</translation>
    </message>
    <message>
        <source>robot</source>
        <translation>机器人</translation>
    </message>
    <message>
        <source>plan</source>
        <translation>规划路径</translation>
    </message>
    <message>
        <source>trail</source>
        <translation>轨迹</translation>
    </message>
    <message>
        <source>last repair</source>
        <translation>最近的修复</translation>
    </message>
    <message>
        <source>unseen</source>
        <translation>未探明</translation>
    </message>
    <message>
        <source>a picture&apos;s name must end in .png, .svg or .gif</source>
        <translation>图片的文件名必须以 .png、.svg 或 .gif 结尾</translation>
    </message>
    <message>
        <source>%1 · open %2 · closed %3</source>
        <translation>%1 · 开放列表 %2 · 关闭列表 %3</translation>
    </message>
    <message>
        <source>%1 · the rest ran unrecorded to save memory</source>
        <translation>%1 · 为节省内存，其余部分未记录</translation>
    </message>
    <message>
        <source>closed</source>
        <translation>关闭列表</translation>
    </message>
    <message>
        <source>closed, by g</source>
        <translation>已扩展，按 g</translation>
    </message>
    <message>
        <source>closed, by f</source>
        <translation>已扩展，按 f</translation>
    </message>
    <message>
        <source>open</source>
        <translation>开放列表</translation>
    </message>
    <message>
        <source>backward front</source>
        <translation>反向搜索</translation>
    </message>
    <message>
        <source>path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>reachable</source>
        <translation>可达</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>margin</source>
        <translation>安全边距</translation>
    </message>
    <message>
        <source>moving obstacle</source>
        <translation>移动障碍</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>绘制</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>画图形</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>Move start</source>
        <translation>移动起点</translation>
    </message>
    <message>
        <source>Move goal</source>
        <translation>移动终点</translation>
    </message>
    <message>
        <source>Add moving obstacle</source>
        <translation>添加移动障碍</translation>
    </message>
    <message>
        <source>Show or hide these options</source>
        <translation>显示或隐藏这些选项</translation>
    </message>
    <message>
        <source>First steps</source>
        <translation>入门</translation>
    </message>
    <message>
        <source>The shortest way takes 20 steps. Step through it: each cell shows g at the top left, h at the top right, and their sum f.</source>
        <translation>最短路径需要 20 步。请单步查看：每个格子左上角是 g，右上角是 h，中间是两者之和 f。</translation>
    </message>
    <message>
        <source>The greedy trap</source>
        <translation>贪婪陷阱</translation>
    </message>
    <message>
        <source>Greedy search follows the winding passage because it points at the goal. A* also counts the way so far, and goes round.</source>
        <translation>贪婪搜索沿曲折的通道前进，因为它指向终点。A* 还考虑已走的路程，因而选择绕行。</translation>
    </message>
    <message>
        <source>BFS on terrain</source>
        <translation>地形上的 BFS</translation>
    </message>
    <message>
        <source>BFS finds the fewest steps, straight over the hill. Dijkstra takes more steps and pays less.</source>
        <translation>BFS 找到步数最少的路，直接翻过山丘。Dijkstra 步数更多，代价却更低。</translation>
    </message>
    <message>
        <source>An overestimating heuristic</source>
        <translation>会高估的启发函数</translation>
    </message>
    <message>
        <source>Manhattan distance counts a diagonal step as 2, not 1.41. A* then expands fewer cells, and misses the shortest path.</source>
        <translation>曼哈顿距离把斜走一步算作 2，而不是 1.41。于是 A* 扩展的格子更少，却错过了最短路径。</translation>
    </message>
    <message>
        <source>JPS in open rooms</source>
        <translation>开阔房间里的 JPS</translation>
    </message>
    <message>
        <source>Both find a shortest path, but JPS stops only beside the corners where a path may have to turn.</source>
        <translation>两者都找到最短路径，但 JPS 只在路径可能转弯的墙角旁停下。</translation>
    </message>
    <message>
        <source>Searching from both ends</source>
        <translation>从两端搜索</translation>
    </message>
    <message>
        <source>With no heuristic, a search spreads as a disc. Two discs that meet halfway cover less ground than one that goes all the way.</source>
        <translation>没有启发函数时，搜索像圆盘一样扩散。在中途相遇的两个圆盘，比走完全程的一个圆盘面积更小。</translation>
    </message>
    <message>
        <source>Any-angle paths</source>
        <translation>任意角度的路径</translation>
    </message>
    <message>
        <source>Three open lists</source>
        <translation>三种开放列表</translation>
    </message>
    <message>
        <source>All three take the same cells in the same order. Only the time differs.</source>
        <translation>三者以相同的顺序取出相同的格子，只有时间不同。</translation>
    </message>
    <message>
        <source>Exploring an unknown maze</source>
        <translation>探索未知迷宫</translation>
    </message>
    <message>
        <source>The robot takes what it has not seen for floor. D* Lite repairs its plan at each wall that it discovers.</source>
        <translation>机器人把没见过的地方当作平地。每发现一堵墙，D* Lite 就修复一次规划路径。</translation>
    </message>
    <message>
        <source>A corridor with patrols</source>
        <translation>有巡逻的走廊</translation>
    </message>
    <message>
        <source>The field pushes the robot away from the patrols. Middle-click to drop walls in its way.</source>
        <translation>势场把机器人推离巡逻的障碍。中键单击可在它的路上放墙。</translation>
    </message>
    <message>
        <source>a path&apos;s name must end in .csv, .json, .py or .yaml</source>
        <translation>路径的文件名必须以 .csv、.json、.py 或 .yaml 结尾</translation>
    </message>
    <message>
        <source>From 1 to %1</source>
        <translation>从 1 到 %1</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>poses in metres need a map that came from ROS</source>
        <translation>以米为单位的位姿需要来自 ROS 的地图</translation>
    </message>
    <message>
        <source>cannot read it: %1</source>
        <translation>无法读取：%1</translation>
    </message>
    <message>
        <source>Tick the planners, choose the maps and press Run. Every planner gets the same maps, and their times, cells expanded and path costs are charted here.</source>
        <translation>勾选规划器，选择地图，然后按“运行”。每个规划器都使用相同的地图，它们的时间、扩展格数和路径代价会在此绘成图表。</translation>
    </message>
    <message>
        <source>high potential</source>
        <translation>高势能</translation>
    </message>
    <message>
        <source>costly</source>
        <translation>高代价</translation>
    </message>
    <message>
        <source>%1, length %2 m</source>
        <translation>%1，长度 %2 米</translation>
    </message>
    <message>
        <source>%1% costlier than the cheapest: %2</source>
        <translation>比最低代价高 %1%：%2</translation>
    </message>
    <message>
        <source>the image is damaged, cut short or of an unknown kind</source>
        <translation>图像已损坏、不完整或类型未知</translation>
    </message>
    <message>
        <source>the terrain letters, which become . and @</source>
        <translation>地形字母（将变为 . 和 @）</translation>
    </message>
    <message>
        <source>the exact occupancy values, which are rounded to costs from 1 to 9</source>
        <translation>精确的占用值（将取整为 1 到 9 的代价）</translation>
    </message>
    <message>
        <source>earlier ticks were dropped to save memory</source>
        <translation>为节省内存，较早的时刻已丢弃</translation>
    </message>
    <message>
        <source>the picture</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>its greys do not fall clearly into dark and light</source>
        <translation>其灰度不能清楚地分为深色和浅色</translation>
    </message>
    <message>
        <source>these numbers are no row of the %1 map, nor its size, nor a start and a goal</source>
        <translation>这些数字既不是这张 %1 地图的一行，也不是其尺寸或起点和终点</translation>
    </message>
    <message>
        <source>&quot;%1&quot; marks a second start</source>
        <translation>“%1”标记了第二个起点</translation>
    </message>
    <message>
        <source>&quot;%1&quot; marks a second goal</source>
        <translation>“%1”标记了第二个终点</translation>
    </message>
    <message>
        <source>its numbers look like bits for the four walls of each cell, which cannot be read, since programs disagree on their order. Save it with a cell for each wall</source>
        <translation>其数字像是表示每格四面墙的位，由于各程序的位序不一致而无法读取。请另存为每面墙占一格的形式</translation>
    </message>
    <message>
        <source>nothing tells whether &quot;%1&quot; is the wall</source>
        <translation>无法判断“%1”是否为墙</translation>
    </message>
    <message>
        <source>it is not clear what &quot;%1&quot; stands for</source>
        <translation>不清楚“%1”代表什么</translation>
    </message>
    <message>
        <source>cell %1 (x,y)</source>
        <translation>格 %1 (x,y)</translation>
    </message>
    <message>
        <source>line %1, column %2</source>
        <translation>第 %1 行第 %2 列</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a cell</source>
        <translation>“%1”不是格子</translation>
    </message>
    <message>
        <source>there are more than %1 different symbols, so this is no map</source>
        <translation>不同的符号超过 %1 种，因此这不是地图</translation>
    </message>
    <message>
        <source>row %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>this JSON holds no grid: no list of rows, and no list of cells with a width and a height</source>
        <translation>此 JSON 中没有网格：既没有行的列表，也没有带宽和高的格子列表</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>地面</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Cost %1</source>
        <translation>代价 %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a symbol and its meaning, such as X=wall</source>
        <translation>“%1”不是“符号=含义”的形式，例如 X=wall</translation>
    </message>
    <message>
        <source>it holds more than one grid</source>
        <translation>其中有不止一个网格</translation>
    </message>
    <message>
        <source>the start and goal that it gives are not on free cells</source>
        <translation>其中给出的起点和终点不在空闲格上</translation>
    </message>
    <message>
        <source>%1, and with %2 different symbols this does not look like a map</source>
        <translation>%1，而且有 %2 种不同的符号，看起来不像地图</translation>
    </message>
    <message>
        <source>its start and goal fit both as x,y and as row,column</source>
        <translation>其起点和终点既可按 x,y 也可按行,列理解</translation>
    </message>
    <message>
        <source>a spreadsheet&apos;s own file cannot be read; save the sheet as CSV, or copy its cells and paste them into the window</source>
        <translation>无法读取电子表格自己的文件；请将工作表另存为 CSV，或复制其单元格并粘贴到窗口中</translation>
    </message>
    <message>
        <source>Other text, JSON or source code</source>
        <translation>其他文本、JSON 或源代码</translation>
    </message>
    <message>
        <source>Tiled map</source>
        <translation>Tiled 地图</translation>
    </message>
    <message>
        <source>%1 cells of grey 205 are unknown, as the saver meant, although free_thresh makes them free; crossing unknown cells (--cross-unknown, or under Robot) gives nav2&apos;s reading</source>
        <translation>按保存程序的本意，%1 个灰度为 205 的格子视为未知，尽管 free_thresh 使其为空闲；穿越未知格（--cross-unknown，或在“机器人”下设置）即可得到 nav2 的读法</translation>
    </message>
    <message>
        <source>%1 cells of grey 205 are unknown, as the saver meant, although occupied_thresh makes them walls</source>
        <translation>按保存程序的本意，%1 个灰度为 205 的格子视为未知，尽管 occupied_thresh 使其为墙</translation>
    </message>
    <message>
        <source>it is an infinite map; untick Infinite in Tiled&apos;s map properties</source>
        <translation>这是无限地图；请在 Tiled 的地图属性中取消“无限”</translation>
    </message>
    <message>
        <source>its tiles are %1, and do not form a square grid</source>
        <translation>其图块为 %1，不构成方形网格</translation>
    </message>
    <message>
        <source>its layers are compressed with %1; choose CSV or zlib as the Tile Layer Format in Tiled&apos;s map properties</source>
        <translation>其图层使用 %1 压缩；请在 Tiled 的地图属性中将图块层格式选为 CSV 或 zlib</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot; is damaged: it should have %2 tiles, and has %3</source>
        <translation>图层“%1”已损坏：应有 %2 个图块，实有 %3 个</translation>
    </message>
    <message>
        <source>every cell of the layer has a tile, so nothing tells which are walls</source>
        <translation>该图层每格都有图块，无法判断哪些是墙</translation>
    </message>
    <message>
        <source>it has no tile layer</source>
        <translation>其中没有图块层</translation>
    </message>
    <message>
        <source>no one layer is named for walls or collisions</source>
        <translation>没有唯一一个以墙或碰撞命名的图层</translation>
    </message>
    <message>
        <source>its floor falls into many small pieces, so grid lines or a pattern may have been taken for walls</source>
        <translation>其地面被分成许多小块，网格线或图案可能被当成了墙</translation>
    </message>
    <message>
        <source>tick %1 of %2</source>
        <translation>时间步 %1 / %2</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>行驶</translation>
    </message>
    <message>
        <source>Robot: %1</source>
        <translation>机器人：%1</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>step %1 of %2</source>
        <translation>第 %1 / %2 步</translation>
    </message>
    <message>
        <source>a frame stands round the maze, so paths can go round it unless you crop the picture</source>
        <translation>迷宫外有一圈边框，若不裁剪图片，路径可以绕过迷宫</translation>
    </message>
    <message>
        <source>a map may have at most %1 cells</source>
        <translation>地图最多只能有 %1 个格子</translation>
    </message>
    <message>
        <source>Stair</source>
        <translation>楼梯</translation>
    </message>
    <message>
        <source>blank lines part it into levels, but the one that begins here differs in size from the first</source>
        <translation>空行把它分成多层，但从这里开始的一层与第一层大小不同</translation>
    </message>
    <message>
        <source>its levels are not all of one size</source>
        <translation>它的各层大小不一</translation>
    </message>
    <message>
        <source>expected &quot;voxel&quot; and the size, but found &quot;%1&quot;</source>
        <translation>应为“voxel”和尺寸，却是“%1”</translation>
    </message>
    <message>
        <source>the voxel %1 is off the %2 map</source>
        <translation>体素 %1 在 %2 的地图之外</translation>
    </message>
    <message>
        <source>a patrol keeps to one level</source>
        <translation>巡逻路线必须在同一层</translation>
    </message>
    <message>
        <source>&quot;%1&quot; at x = %2 is not one of # . ? ^ and 1 to 9</source>
        <translation>x = %2 处的“%1”不是 # . ? ^ 或 1 到 9</translation>
    </message>
    <message>
        <source>it has both &quot;rows&quot; and &quot;levels&quot;</source>
        <translation>它同时含有“rows”和“levels”</translation>
    </message>
    <message>
        <source>a map must have from 1 to %1 levels, not %2</source>
        <translation>地图的层数必须在 1 到 %1 之间，不能是 %2</translation>
    </message>
    <message>
        <source>a map may have at most %1 cells, and %2 makes %3</source>
        <translation>地图最多只能有 %1 个格子，而 %2 共有 %3 个</translation>
    </message>
    <message>
        <source>%1 %2 is off the %3 map</source>
        <translation>%1 %2 在 %3 的地图之外</translation>
    </message>
    <message>
        <source>%1 %2 is within the robot&apos;s radius of a wall or an unknown cell</source>
        <translation>%1 %2 与墙或未知格子的距离小于机器人半径</translation>
    </message>
    <message>
        <source>%1 %2 is on a wall</source>
        <translation>%1 %2 在墙上</translation>
    </message>
    <message>
        <source>%1 %2 is on an unknown cell</source>
        <translation>%1 %2 在未知格子上</translation>
    </message>
    <message>
        <source>Six directions: four, and up or down anywhere</source>
        <translation>六个方向：四个方向，加上随处可上下</translation>
    </message>
    <message>
        <source>Any of 26 neighbours; the box round a step must be free</source>
        <translation>26 个相邻格均可；每一步的包围盒内不能有障碍</translation>
    </message>
    <message>
        <source>%1 makes flat maps only</source>
        <translation>%1 只能生成平面地图</translation>
    </message>
    <message>
        <source>the floors differ in resolution or in yaw, so their cells do not line up</source>
        <translation>各楼层的分辨率或偏航角不同，格子无法对齐</translation>
    </message>
    <message>
        <source>a lift at %1 needs that cell free on two levels, one above the other</source>
        <translation>在 %1 处设电梯，需要该格在相邻两层上都可通行</translation>
    </message>
    <message>
        <source>%1 works only with moves that cut no corners</source>
        <translation>%1 只适用于不切角的移动规则</translation>
    </message>
    <message>
        <source>%1 has a jump table for flat maps only; JPS works on levels</source>
        <translation>%1 的跳点表只适用于平面地图；多层地图请用 JPS</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>层数</translation>
    </message>
    <message>
        <source>MovingAI voxel map</source>
        <translation>MovingAI 体素地图</translation>
    </message>
    <message>
        <source>%1: it can be read in two ways; open it by itself, and save it as a Wayfront map</source>
        <translation>%1：它有两种读法；请单独打开，再保存为 Wayfront 地图</translation>
    </message>
    <message>
        <source>no stairs join these floors yet</source>
        <translation>这些楼层之间还没有楼梯</translation>
    </message>
    <message>
        <source>this format holds one level only; use .wayfront, .txt or .3dmap</source>
        <translation>此格式只能保存一层；请使用 .wayfront、.txt 或 .3dmap</translation>
    </message>
    <message>
        <source>the costs or stairs under the start and goal</source>
        <translation>起点和终点下的代价或楼梯</translation>
    </message>
    <message>
        <source>stairs, which become floor</source>
        <translation>楼梯（将变为地面）</translation>
    </message>
    <message>
        <source>Level %1 · %2</source>
        <translation>第 %1 层 · %2</translation>
    </message>
    <message>
        <source>stair</source>
        <translation>楼梯</translation>
    </message>
    <message>
        <source>Add stair</source>
        <translation>添加楼梯</translation>
    </message>
    <message>
        <source>A tower maze</source>
        <translation>高塔迷宫</translation>
    </message>
    <message>
        <source>Five floors are one maze. A* knows that the goal is above, but not where the stairs are. Drag to turn the tower.</source>
        <translation>五层楼是同一个迷宫。A* 知道终点在上方，却不知道楼梯在哪里。拖动可旋转高塔。</translation>
    </message>
    <message>
        <source>A flight through caves</source>
        <translation>飞越洞穴</translation>
    </message>
    <message>
        <source>A drone may go to any of 26 neighbours. The rock is drawn as glass; Cut away shows it solid.</source>
        <translation>无人机可以飞向 26 个相邻格中的任何一个。岩石画成透明的；“剖开”会显示实心的岩石。</translation>
    </message>
    <message>
        <source>this query is for another map than the first; a scenario may use only one</source>
        <translation>这条查询的地图与第一条不同；一个场景只能使用一张地图</translation>
    </message>
    <message>
        <source>poses in metres need a path that keeps to one level</source>
        <translation>以米为单位的位姿要求路径在同一层内</translation>
    </message>
    <message>
        <source>expected three numbers, x y z</source>
        <translation>应为三个数 x y z</translation>
    </message>
    <message>
        <source>with a line for each wall, the file would be too large to open again</source>
        <translation>每个墙格占一行，文件会大到无法再次打开</translation>
    </message>
    <message>
        <source>a run is a cell and its count, such as .{40}, within a row of up to %1</source>
        <translation>连续段应写作格子加个数，例如 .{40}，且一行最多 %1 格</translation>
    </message>
    <message>
        <source>robot %1 arrives for good after tick %2</source>
        <translation>机器人 %1 在时间步 %2 之后才最终到达</translation>
    </message>
    <message>
        <source>robot %1 arrives for good by tick %2</source>
        <translation>机器人 %1 最迟在时间步 %2 最终到达</translation>
    </message>
    <message>
        <source>robot %1 is late or elsewhere at the barrier from %2 to %3</source>
        <translation>机器人 %1 推迟或绕开从 %2 到 %3 的屏障</translation>
    </message>
    <message>
        <source>robot %1 does not step from %2 to %3 at tick %4</source>
        <translation>机器人 %1 在时间步 %4 不得从 %2 走到 %3</translation>
    </message>
    <message>
        <source>robot %1 keeps out of %2 from tick %3 on</source>
        <translation>机器人 %1 从时间步 %3 起不得进入 %2</translation>
    </message>
    <message>
        <source>robot %1 keeps out of %2 at tick %3</source>
        <translation>机器人 %1 在时间步 %3 不得位于 %2</translation>
    </message>
    <message>
        <source>robot %1 keeps out of %2 up to tick %3</source>
        <translation>机器人 %1 在时间步 %3 及之前不得进入 %2</translation>
    </message>
    <message>
        <source>a plain conflict</source>
        <translation>普通冲突</translation>
    </message>
    <message>
        <source>a crossing in a rectangle</source>
        <translation>矩形冲突</translation>
    </message>
    <message>
        <source>a meeting in a corridor</source>
        <translation>走廊冲突</translation>
    </message>
    <message>
        <source>a conflict on a goal</source>
        <translation>目标点冲突</translation>
    </message>
    <message>
        <source>%1, perhaps free to avoid</source>
        <translation>%1，或许无需代价即可避开</translation>
    </message>
    <message>
        <source>%1, where one branch must cost more</source>
        <translation>%1，其中一个分支的代价必然增加</translation>
    </message>
    <message>
        <source>%1, where both branches must cost more</source>
        <translation>%1，两个分支的代价都必然增加</translation>
    </message>
    <message>
        <source>the steps of CBS can be shown for up to %1 robots</source>
        <translation>最多可为 %1 个机器人显示 CBS 的步骤</translation>
    </message>
    <message>
        <source>robots %1 and %2 collide at %3 at tick %4</source>
        <translation>机器人 %1 和 %2 在时间步 %4 于 %3 相撞</translation>
    </message>
    <message>
        <source>robots %1 and %2 collide as they swap %3 and %4 at tick %5</source>
        <translation>机器人 %1 和 %2 在时间步 %5 互换 %3 与 %4 时相撞</translation>
    </message>
    <message>
        <source>robot %1 is on a blocked cell, %2, at tick %3</source>
        <translation>机器人 %1 在时间步 %3 位于障碍格 %2</translation>
    </message>
    <message>
        <source>robot %1 is off the map, at %2, at tick %3</source>
        <translation>机器人 %1 在时间步 %3 位于地图之外的 %2</translation>
    </message>
    <message>
        <source>robot %1 jumps from %2 to %3 at tick %4</source>
        <translation>机器人 %1 在时间步 %4 从 %2 跳到了 %3</translation>
    </message>
    <message>
        <source>robot %1 begins at %2, not at its start, %3</source>
        <translation>机器人 %1 从 %2 出发，而不是其起点 %3</translation>
    </message>
    <message>
        <source>robot %1 ends at %2, not at its goal, %3</source>
        <translation>机器人 %1 停在 %2，而不是其终点 %3</translation>
    </message>
    <message>
        <source>the plan has %1 robots, but there are %2</source>
        <translation>方案中有 %1 个机器人，但实际有 %2 个</translation>
    </message>
    <message>
        <source>%1 robots are too many; the limit is %2</source>
        <translation>%1 个机器人太多，上限为 %2</translation>
    </message>
    <message>
        <source>robot %1&apos;s start</source>
        <translation>机器人 %1 的起点</translation>
    </message>
    <message>
        <source>robots %1 and %2 have the same start, %3</source>
        <translation>机器人 %1 和 %2 的起点相同，都是 %3</translation>
    </message>
    <message>
        <source>robot %1&apos;s goal</source>
        <translation>机器人 %1 的终点</translation>
    </message>
    <message>
        <source>robots %1 and %2 have the same goal, %3</source>
        <translation>机器人 %1 和 %2 的终点相同，都是 %3</translation>
    </message>
    <message>
        <source>%1 robots do not fit in the map&apos;s largest region, which has %2 cells</source>
        <translation>地图的最大连通区域只有 %2 格，放不下 %1 个机器人</translation>
    </message>
    <message>
        <source>terrain</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>moves %1</source>
        <translation>移动规则 %1</translation>
    </message>
    <message>
        <source>the radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>Plan together</source>
        <translation>协同规划</translation>
    </message>
    <message>
        <source>Each on its own</source>
        <translation>各自规划</translation>
    </message>
    <message>
        <source>Steps of CBS</source>
        <translation>CBS 的步骤</translation>
    </message>
    <message>
        <source>Keep going</source>
        <translation>持续配送</translation>
    </message>
    <message>
        <source>the search grew too large for its memory</source>
        <translation>搜索超出了内存限额</translation>
    </message>
    <message>
        <source>the time ran out</source>
        <translation>时间已用完</translation>
    </message>
    <message>
        <source>the robots cannot all get past each other</source>
        <translation>机器人无法全部相互让开</translation>
    </message>
    <message>
        <source>the robots before robot %1 have left it no way; another order or solver may succeed</source>
        <translation>先规划的机器人使机器人 %1 无路可走；换一种顺序或求解器也许可行</translation>
    </message>
    <message>
        <source>Unsolvable: %1</source>
        <translation>无解：%1</translation>
    </message>
    <message>
        <source>No plan found: %1</source>
        <translation>未找到方案：%1</translation>
    </message>
    <message>
        <source>proved optimal</source>
        <translation>已证明最优</translation>
    </message>
    <message>
        <source>%1% above the lower bound of %2</source>
        <translation>比下界 %2 高 %1%</translation>
    </message>
    <message>
        <source>Sum of costs %1, %2 · makespan %3 · first plan in %4</source>
        <translation>总代价 %1，%2 · 完成时间 %3 · 首个方案用时 %4</translation>
    </message>
    <message>
        <source>Quick, then better</source>
        <translation>先求解，再改进</translation>
    </message>
    <message>
        <source>Finds a plan if there is one, and improves it while there is time</source>
        <translation>只要有解就能找到，并在时限内不断改进</translation>
    </message>
    <message>
        <source>Optimal (CBS)</source>
        <translation>最优（CBS）</translation>
    </message>
    <message>
        <source>Conflict-based search: the least sum of costs, for up to about a hundred robots</source>
        <translation>基于冲突的搜索：总代价最小，适用于约一百个以内的机器人</translation>
    </message>
    <message>
        <source>Prioritized</source>
        <translation>优先级规划</translation>
    </message>
    <message>
        <source>Each robot avoids those before it, which can leave it no way</source>
        <translation>每个机器人避让先规划的机器人，因此可能无路可走</translation>
    </message>
    <message>
        <source>%1 robots are too many for a map of this size, which takes up to %2</source>
        <translation>这么大的地图最多容纳 %2 个机器人，%1 个太多</translation>
    </message>
    <message>
        <source>robot %1</source>
        <translation>机器人 %1</translation>
    </message>
    <message>
        <source>the goal is out of reach for %1</source>
        <translation>%1 无法到达终点</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a position such as (3,7)</source>
        <translation>“%1”不是形如 (3,7) 的位置</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not part of a plan</source>
        <translation>“%1”不是方案的内容</translation>
    </message>
    <message>
        <source>it holds no plan, by tick or by robot</source>
        <translation>其中没有按时间步或按机器人排列的方案</translation>
    </message>
    <message>
        <source>tick %1 is out of order</source>
        <translation>时间步 %1 的顺序不对</translation>
    </message>
    <message>
        <source>this tick has %1 robots, but the first has %2</source>
        <translation>此时间步有 %1 个机器人，而第一个有 %2 个</translation>
    </message>
    <message>
        <source>robot %1 is out of order, or has no path</source>
        <translation>机器人 %1 的顺序不对，或没有路径</translation>
    </message>
    <message>
        <source>By tick, as LaCAM</source>
        <translation>按时间步（LaCAM 格式）</translation>
    </message>
    <message>
        <source>By robot, as CBSH2-RTC</source>
        <translation>按机器人（CBSH2-RTC 格式）</translation>
    </message>
    <message>
        <source>%1 robots were asked for, but the scenario has %2</source>
        <translation>需要 %1 个机器人，但场景中只有 %2 个</translation>
    </message>
    <message>
        <source>Warehouse</source>
        <translation>仓库</translation>
    </message>
    <message>
        <source>Rows of shelves between aisles, for fleets of robots</source>
        <translation>成排的货架与通道，适合机器人车队</translation>
    </message>
    <message>
        <source>the fleet&apos;s robots</source>
        <translation>车队的机器人</translation>
    </message>
    <message>
        <source>%1 deliveries a tick, over the last %2 ticks</source>
        <translation>最近 %2 个时间步内，平均每步送达 %1 次</translation>
    </message>
    <message>
        <source>%1 · robots %2 · deliveries %3</source>
        <translation>%1 · 机器人 %2 · 已送达 %3</translation>
    </message>
    <message>
        <source>under way</source>
        <translation>途中</translation>
    </message>
    <message>
        <source>arrived</source>
        <translation>已到达</translation>
    </message>
    <message>
        <source>congested</source>
        <translation>拥堵</translation>
    </message>
    <message>
        <source>Fleet</source>
        <translation>车队</translation>
    </message>
    <message>
        <source>Robots take 4 moves and stairs, a tick each. They leave aside %1.</source>
        <translation>机器人按四邻域和楼梯移动，每步一个时间步，不考虑%1。</translation>
    </message>
    <message>
        <source>Valid: no robots collide</source>
        <translation>有效：没有机器人相撞</translation>
    </message>
    <message>
        <source>Faults: %1. The first: %2</source>
        <translation>错误 %1 处。第一处：%2</translation>
    </message>
    <message>
        <source>CBS has no step to show</source>
        <translation>CBS 没有可显示的步骤</translation>
    </message>
    <message>
        <source>Drag from a start to a goal to place a robot, or press Scatter</source>
        <translation>从起点拖到终点以放置机器人，或单击“随机放置”</translation>
    </message>
    <message>
        <source>Press F5 to plan</source>
        <translation>按 F5 开始规划</translation>
    </message>
    <message>
        <source>Robot %1 goes from %2 to %3, waits for %4 ticks on the way, and arrives at tick %5</source>
        <translation>机器人 %1 从 %2 前往 %3，途中等待 %4 个时间步，于时间步 %5 到达</translation>
    </message>
    <message>
        <source>robots %1</source>
        <translation>机器人 %1</translation>
    </message>
    <message>
        <source>%1 · arrived %2 of %3 · sum of costs %4 · makespan %5</source>
        <translation>%1 · 已到达 %2/%3 · 总代价 %4 · 完成时间 %5</translation>
    </message>
    <message>
        <source>%1 · not valid</source>
        <translation>%1 · 无效</translation>
    </message>
    <message>
        <source>collision</source>
        <translation>碰撞</translation>
    </message>
    <message>
        <source>No conflict is left and no open node is cheaper, so this plan is optimal</source>
        <translation>已无冲突，且开放列表中没有代价更小的节点，因此该方案最优</translation>
    </message>
    <message>
        <source>Either %1; or %2</source>
        <translation>要么%1；要么%2</translation>
    </message>
    <message>
        <source>Depth %1 · sum of costs %2</source>
        <translation>深度 %1 · 总代价 %2</translation>
    </message>
    <message>
        <source>%1 · %2: %3</source>
        <translation>%1 · %2：%3</translation>
    </message>
    <message>
        <source>%1 · no later node is shown · %2: %3</source>
        <translation>%1 · 之后的节点不再显示 · %2：%3</translation>
    </message>
    <message>
        <source>hatched: constrained</source>
        <translation>斜线：受约束</translation>
    </message>
    <message>
        <source>node %1 of %2</source>
        <translation>节点 %1/%2</translation>
    </message>
    <message>
        <source>Remove robot</source>
        <translation>移除机器人</translation>
    </message>
    <message>
        <source>Place robot</source>
        <translation>放置机器人</translation>
    </message>
    <message>
        <source>Two robots in a corridor</source>
        <translation>走廊里的两个机器人</translation>
    </message>
    <message>
        <source>One robot must wait in the bay. Under Fleet, try Each on its own, Steps of CBS, and the prioritized solver.</source>
        <translation>必须有一个机器人到凹处避让。可在“车队”下试试“各自规划”“CBS 的步骤”和“优先级规划”。</translation>
    </message>
    <message>
        <source>A busy warehouse</source>
        <translation>繁忙的仓库</translation>
    </message>
    <message>
        <source>Each robot gets a new goal when it arrives. Middle-click to block an aisle, and watch the deliveries.</source>
        <translation>机器人每次到达后都会得到新的终点。用鼠标中键堵住一条通道，看看送达量如何变化。</translation>
    </message>
    <message>
        <source>DDS reports: %1</source>
        <translation>DDS 报告：%1</translation>
    </message>
    <message>
        <source>the link cannot be kept to this computer, which takes Linux 5.7 or newer</source>
        <translation>无法将连接限制在本机，这需要 Linux 5.7 或更高版本</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the name of a ROS topic</source>
        <translation>“%1”不是有效的 ROS 话题名</translation>
    </message>
    <message>
        <source>its publisher must be reliable and transient-local</source>
        <translation>其发布者的 QoS 必须是 reliable 和 transient-local</translation>
    </message>
    <message>
        <source>its publisher must be reliable</source>
        <translation>其发布者的 QoS 必须是 reliable</translation>
    </message>
    <message>
        <source>a position is not a number</source>
        <translation>位置不是有效数字</translation>
    </message>
    <message>
        <source>the transform to the frame &quot;%1&quot; is too old</source>
        <translation>到坐标系“%1”的变换已过期</translation>
    </message>
    <message>
        <source>the frame &quot;%1&quot; is unknown</source>
        <translation>坐标系“%1”未知</translation>
    </message>
    <message>
        <source>the robot&apos;s pose is stale: the transform from %1 to %2 is over %3 s old, or its clock differs</source>
        <translation>机器人位姿已过期：从 %1 到 %2 的变换已超过 %3 秒，或双方时钟不一致</translation>
    </message>
    <message>
        <source>waiting for the robot&apos;s pose, from %1 to %2</source>
        <translation>正在等待机器人位姿（从 %1 到 %2）</translation>
    </message>
    <message>
        <source>waiting for a map</source>
        <translation>正在等待地图</translation>
    </message>
    <message>
        <source>waiting for a goal</source>
        <translation>正在等待目标点</translation>
    </message>
    <message>
        <source>at the goal</source>
        <translation>已到达目标点</translation>
    </message>
    <message>
        <source>planned</source>
        <translation>已规划</translation>
    </message>
    <message>
        <source>no path: %1</source>
        <translation>没有路径：%1</translation>
    </message>
    <message>
        <source>no path: nothing leads to the goal</source>
        <translation>没有路径：无法到达目标点</translation>
    </message>
    <message>
        <source>this Wayfront was built without Cyclone DDS; install it and build again</source>
        <translation>此 Wayfront 构建时未包含 Cyclone DDS；请安装后重新构建</translation>
    </message>
    <message>
        <source>ROS_DOMAIN_ID must be a number from 0 to %1</source>
        <translation>ROS_DOMAIN_ID 必须是 0 到 %1 之间的数</translation>
    </message>
    <message>
        <source>a robot needs a flat map with a resolution, such as a ROS map</source>
        <translation>机器人需要带分辨率的单层地图，例如 ROS 地图</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>内存不足</translation>
    </message>
    <message>
        <source>%1 (now gone)</source>
        <translation>%1（已断开）</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>heard: %1 · missing: %2</source>
        <translation>已收到：%1 · 缺少：%2</translation>
    </message>
    <message>
        <source>a map of %1 has %2 cells</source>
        <translation>尺寸为 %1 的地图却有 %2 个格子</translation>
    </message>
    <message>
        <source>the map&apos;s resolution or origin is not valid</source>
        <translation>地图的分辨率或原点无效</translation>
    </message>
    <message>
        <source>the scan&apos;s angles or ranges are not valid, or it has over %1 beams</source>
        <translation>激光扫描的角度或量程无效，或超过 %1 束</translation>
    </message>
    <message>
        <source>the transform to &quot;%1&quot; is malformed, or one too many</source>
        <translation>到“%1”的变换格式有误，或坐标系过多</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a position such as 3,7 or 3,7,2 or 1.5m,-2m,90deg</source>
        <translation>“%1”不是形如 3,7、3,7,2 或 1.5m,-2m,90deg 的位置</translation>
    </message>
    <message>
        <source>this map has no resolution, so give positions in cells</source>
        <translation>此地图没有分辨率，请以格为单位给出位置</translation>
    </message>
    <message>
        <source>this map has levels, so give %1 as X,Y,Z</source>
        <translation>此地图有多层，请以 X,Y,Z 的形式给出 %1</translation>
    </message>
    <message>
        <source>%1 m, %2 m is off the map</source>
        <translation>%1 米，%2 米在地图之外</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a length such as 2 or 0.3m</source>
        <translation>“%1”不是形如 2 或 0.3m 的长度</translation>
    </message>
    <message>
        <source>this map has no resolution, so give it in cells</source>
        <translation>此地图没有分辨率，请以格为单位给出</translation>
    </message>
    <message>
        <source>%1 is ambiguous on a map with a resolution; write %1m for metres (%2 cells), or %1cells</source>
        <translation>在有分辨率的地图上 %1 含义不明；以米计请写 %1m（%2 格），以格计请写 %1cells</translation>
    </message>
    <message>
        <source>that is more than %1 cells</source>
        <translation>超过了 %1 格</translation>
    </message>
    <message>
        <source>that spacing would give more than %1 poses</source>
        <translation>该间距会产生超过 %1 个位姿</translation>
    </message>
    <message>
        <source>%1 needs every free cell to cost 1, and clearance makes some dearer</source>
        <translation>%1 要求所有空闲格的代价为 1，而安全距离会提高部分格子的代价</translation>
    </message>
    <message>
        <source>waypoint %1 at</source>
        <translation>途经点 %1</translation>
    </message>
    <message>
        <source>smoothing and spacing need a path that keeps to one level</source>
        <translation>平滑和重采样要求路径位于同一层</translation>
    </message>
    <message>
        <source>%1, after waypoint %2</source>
        <translation>%1（在途经点 %2 之后）</translation>
    </message>
    <message>
        <source>%1 · %2 poses over %3 m</source>
        <translation>%1 · %2 个位姿，全长 %3 米</translation>
    </message>
    <message>
        <source>%1 · %2 poses over %3 cells</source>
        <translation>%1 · %2 个位姿，全长 %3 格</translation>
    </message>
    <message>
        <source>waypoints, poses and the shape of the path</source>
        <translation>途经点、位姿和路径形状设置</translation>
    </message>
    <message>
        <source>Your own map. The robot&apos;s takes its place once it is heard.</source>
        <translation>这是您自己的地图。收到机器人的地图后将改为显示后者。</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>未连接</translation>
    </message>
    <message>
        <source>scan</source>
        <translation>激光扫描</translation>
    </message>
    <message>
        <source>keep out</source>
        <translation>禁行区</translation>
    </message>
    <message>
        <source>Live: %1</source>
        <translation>实时：%1</translation>
    </message>
    <message>
        <source>ROS 2</source>
        <translation>ROS 2</translation>
    </message>
    <message>
        <source>%1 · leg %2</source>
        <translation>%1 · 第 %2 段</translation>
    </message>
    <message>
        <source>waypoint</source>
        <translation>途经点</translation>
    </message>
    <message>
        <source>Remove waypoint</source>
        <translation>移除途经点</translation>
    </message>
    <message>
        <source>Add waypoint</source>
        <translation>添加途经点</translation>
    </message>
    <message>
        <source>%1 is the map itself; give the mask another name</source>
        <translation>%1 是地图本身，请为掩码另取名称</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not positions such as (3, 7); a table needs a heading with x and y</source>
        <translation>“%1”不是形如 (3, 7) 的坐标；表格须有含 x 和 y 的表头</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a position of %2 whole numbers</source>
        <translation>“%1”不是由 %2 个整数组成的坐标</translation>
    </message>
    <message>
        <source>it holds no positions such as (3, 7), and for a path no moves such as RRDD</source>
        <translation>其中没有形如 (3, 7) 的坐标，也没有 RRDD 这样的路径走法</translation>
    </message>
    <message>
        <source>a worksheet takes a flat map of up to %1 cells a side</source>
        <translation>练习卷只能使用边长不超过 %1 格的平面地图</translation>
    </message>
    <message>
        <source>this search takes %1 steps, and a worksheet up to %2; choose a smaller map</source>
        <translation>此搜索有 %1 步，而练习卷最多容纳 %2 步；请选择更小的地图</translation>
    </message>
    <message>
        <source>Search with %1 from (%2) to (%3), and write a row for each cell that is expanded, the goal included. A position is (x, y): column, then row.</source>
        <translation>用 %1 从 (%2) 搜索到 (%3)，每扩展一个格子（包括终点）填写一行。坐标写作 (x, y)：先列后行。</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>g and f are the depth, h is 0, and the least deep cell is taken. No cell is queued twice.</source>
        <translation>g 和 f 为深度，h 为 0，每次取出深度最小的格子。每个格子只加入开放列表一次。</translation>
    </message>
    <message>
        <source>g and f are the depth, h is 0, and the deepest cell is taken. No cell is queued twice.</source>
        <translation>g 和 f 为深度，h 为 0，每次取出深度最大的格子。每个格子只加入开放列表一次。</translation>
    </message>
    <message>
        <source>A straight step costs 1, and a diagonal one %1.</source>
        <translation>直走一步的代价为 1，斜走一步为 %1。</translation>
    </message>
    <message>
        <source>A step costs 1.</source>
        <translation>每一步的代价为 1。</translation>
    </message>
    <message>
        <source>A step into a shaded cell costs that cell&apos;s number times as much.</source>
        <translation>进入带阴影的格子时，代价要乘以该格中的数字。</translation>
    </message>
    <message>
        <source>h = %1, where dx and dy are the columns and rows to the goal. The cell with the lowest f = %2 is taken.</source>
        <translation>h = %1，其中 dx 和 dy 是到终点的列数和行数。每次取出 f = %2 最小的格子。</translation>
    </message>
    <message>
        <source>A cell, even a closed one, is queued again only for a lower g, and then counts as newly queued.</source>
        <translation>只有 g 变小时，格子（即使已在关闭列表中）才会重新加入开放列表，并视为新加入。</translation>
    </message>
    <message>
        <source>An open cell is queued again only for a lower g, and then counts as newly queued.</source>
        <translation>开放列表中的格子只有在 g 变小时才会重新加入，并视为新加入。</translation>
    </message>
    <message>
        <source>The margin is blocked.</source>
        <translation>安全边距不可通行。</translation>
    </message>
    <message>
        <source>Neighbours are queued in the order %1, where N is towards row 0. In a tie, %2.</source>
        <translation>相邻节点按 %1 的顺序加入开放列表，N 朝向第 0 行。出现平局时，%2。</translation>
    </message>
    <message>
        <source>these options give only %1 different maps with a path</source>
        <translation>这些选项只能生成 %1 张不同的有解地图</translation>
    </message>
    <message>
        <source>it is blocked</source>
        <translation>该格不可通行</translation>
    </message>
    <message>
        <source>it is off the map</source>
        <translation>该格在地图之外</translation>
    </message>
    <message>
        <source>it is not next to %1</source>
        <translation>该格与 %1 不相邻</translation>
    </message>
    <message>
        <source>no such step leads to that level</source>
        <translation>这样走到不了那一层</translation>
    </message>
    <message>
        <source>that diagonal cuts a corner</source>
        <translation>这一斜步切过了墙角</translation>
    </message>
    <message>
        <source>these rules have no diagonal moves</source>
        <translation>当前规则不允许斜走</translation>
    </message>
    <message>
        <source>there is a path, of cost %1</source>
        <translation>存在一条代价为 %1 的路径</translation>
    </message>
    <message>
        <source>not legal: it begins at %1, and not at the start, %2</source>
        <translation>不合法：路径始于 %1，而不是起点 %2</translation>
    </message>
    <message>
        <source>not legal: step %1 goes to %2, but %3</source>
        <translation>不合法：第 %1 步走到 %2，但%3</translation>
    </message>
    <message>
        <source>not legal: it ends at %1, and not at the goal, %2</source>
        <translation>不合法：路径止于 %1，而不是终点 %2</translation>
    </message>
    <message>
        <source>legal and shortest, with cost %1</source>
        <translation>合法且最短，代价为 %1</translation>
    </message>
    <message>
        <source>legal, but not shortest: it costs %1, and the best %2</source>
        <translation>合法，但不是最短：代价为 %1，而最优为 %2</translation>
    </message>
    <message>
        <source>%1 is not on the open list; %2 can be next</source>
        <translation>%1 不在开放列表中；下一个可以是 %2</translation>
    </message>
    <message>
        <source>%1 was expanded already, at step %2; %3 can be next</source>
        <translation>%1 已在第 %2 步扩展过；下一个可以是 %3</translation>
    </message>
    <message>
        <source>%1 ties with %2, but %3</source>
        <translation>%1 与 %2 并列，但%3</translation>
    </message>
    <message>
        <source>depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>%1 has %2 = %3, but %4 has %5</source>
        <translation>%1 的 %2 = %3，而 %4 的是 %5</translation>
    </message>
    <message>
        <source>all %1 expansions are right</source>
        <translation>%1 次扩展全部正确</translation>
    </message>
    <message>
        <source>step %1: the search has already ended</source>
        <translation>第 %1 步：搜索已经结束</translation>
    </message>
    <message>
        <source>the search has %1 steps, and details are kept for %2 only</source>
        <translation>此搜索有 %1 步，但只保留了 %2 步的细节</translation>
    </message>
    <message>
        <source>the answer stops, but %1 is still to be expanded</source>
        <translation>答案到此结束，但 %1 尚待扩展</translation>
    </message>
    <message>
        <source>step %1: %2</source>
        <translation>第 %1 步：%2</translation>
    </message>
    <message>
        <source>%1 (it would be right if read as row, column)</source>
        <translation>%1（若按“行, 列”理解则正确）</translation>
    </message>
    <message>
        <source>right</source>
        <translation>正确</translation>
    </message>
    <message>
        <source>not shortest</source>
        <translation>不是最短</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>unreadable</source>
        <translation>无法识别</translation>
    </message>
    <message>
        <source>file</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>a quiz takes a map of up to %1 cells</source>
        <translation>测验只能使用不超过 %1 格的地图</translation>
    </message>
    <message>
        <source>No: %1.</source>
        <translation>不对：%1。</translation>
    </message>
    <message>
        <source>Right. %1</source>
        <translation>正确。%1</translation>
    </message>
    <message>
        <source>%1 Any cell that ties would do.</source>
        <translation>%1 并列的格子任选其一即可。</translation>
    </message>
    <message>
        <source>Click the cell that is expanded next.</source>
        <translation>请单击下一个被扩展的格子。</translation>
    </message>
    <message>
        <source>the lists can be given for up to %1 steps, and this search has %2</source>
        <translation>最多只能为 %1 步列出列表，而此搜索有 %2 步</translation>
    </message>
    <message>
        <source>%1 takes no tie rule, order, diagonal cost or formula</source>
        <translation>%1 不支持平局规则、顺序、斜走代价或公式</translation>
    </message>
    <message>
        <source>a dynamic weight goes with no tie rule, order, diagonal cost or formula</source>
        <translation>动态权重不能与平局规则、顺序、斜走代价或公式同时使用</translation>
    </message>
    <message>
        <source>a diagonal&apos;s cost is from 1 to 2, and not for moves 26</source>
        <translation>斜走代价须在 1 到 2 之间，且不适用于移动规则 26</translation>
    </message>
    <message>
        <source>with diagonal moves, the order must name all eight directions</source>
        <translation>允许斜走时，顺序中须写全八个方向</translation>
    </message>
    <message>
        <source>a formula may overestimate</source>
        <translation>公式可能会高估</translation>
    </message>
    <message>
        <source>diagonal %1</source>
        <translation>斜走代价 %1</translation>
    </message>
    <message>
        <source>at %1 it says %2 for %3</source>
        <translation>在 %1 处估计为 %2，实际为 %3</translation>
    </message>
    <message>
        <source>a formula has one value; write a decimal with a point</source>
        <translation>公式只能有一个值；小数请用小数点</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither one of %2 nor a formula in dx, dy, x and y: %3</source>
        <translation>“%1”既不是 %2 之一，也不是关于 dx、dy、x 和 y 的公式：%3</translation>
    </message>
    <message>
        <source>a formula may have up to %1 characters</source>
        <translation>公式最多 %1 个字符</translation>
    </message>
    <message>
        <source>the heuristic is negative at %1</source>
        <translation>启发函数在 %1 处为负</translation>
    </message>
    <message>
        <source>the heuristic is not a finite number below a billion at %1</source>
        <translation>启发函数在 %1 处不是小于十亿的有限数</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>公式</translation>
    </message>
    <message>
        <source>the newest cell whose key is no higher than its parent&apos;s goes first; if there is none, the oldest</source>
        <translation>在键值不高于父节点的格子中，最后加入的优先；若没有这样的格子，则最早加入的优先</translation>
    </message>
    <message>
        <source>Oldest first</source>
        <translation>先进先出</translation>
    </message>
    <message>
        <source>the cell that was queued first goes first</source>
        <translation>最早加入开放列表的格子优先</translation>
    </message>
    <message>
        <source>Newest first</source>
        <translation>后进先出</translation>
    </message>
    <message>
        <source>the cell that was queued last goes first</source>
        <translation>最后加入开放列表的格子优先</translation>
    </message>
    <message>
        <source>Lowest h</source>
        <translation>h 最小</translation>
    </message>
    <message>
        <source>the cell with the lowest h goes first, and of those the one that was queued first</source>
        <translation>h 最小的格子优先，其中又以最早加入的优先</translation>
    </message>
    <message>
        <source>By position</source>
        <translation>按位置</translation>
    </message>
    <message>
        <source>the cell with the lowest y goes first, and of those the one with the lowest x</source>
        <translation>y 最小的格子优先，其中又以 x 最小的优先</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not name N, E, S and W, or those and NE, SE, SW and NW, each once</source>
        <translation>“%1”须恰好包含 N、E、S、W 各一次，或再加上 NE、SE、SW、NW 各一次</translation>
    </message>
    <message>
        <source>the heuristic overestimates in %1 cells; %2</source>
        <translation>启发函数在 %1 个格子处高估；%2</translation>
    </message>
    <message>
        <source>%1 cells tie on that, and %2.</source>
        <translation>有 %1 个格子并列，%2。</translation>
    </message>
    <message>
        <source>Took %1: its depth, %2, is the least on the open list.</source>
        <translation>取出 %1：它的深度 %2 在开放列表中最小。</translation>
    </message>
    <message>
        <source>Took %1: its depth, %2, is the greatest on the open list.</source>
        <translation>取出 %1：它的深度 %2 在开放列表中最大。</translation>
    </message>
    <message>
        <source>Tick %1: the robot is at %2.</source>
        <translation>时间步 %1：机器人位于 %2。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>It sees %1 cells for the first time.</source>
        <translation>它新探测到 %1 个格子。</translation>
    </message>
    <message>
        <source>Its first plan expands %1 cells.</source>
        <translation>首次规划扩展了 %1 个格子。</translation>
    </message>
    <message>
        <source>What it knows has changed, so it repairs its search, and expands %1 cells.</source>
        <translation>已知环境发生变化，于是增量修复搜索，扩展了 %1 个格子。</translation>
    </message>
    <message>
        <source>What it knows has changed, so it searches anew, and expands %1 cells.</source>
        <translation>已知环境发生变化，于是重新搜索，扩展了 %1 个格子。</translation>
    </message>
    <message>
        <source>It needs no search.</source>
        <translation>无需搜索。</translation>
    </message>
    <message>
        <source>It goes on to %1.</source>
        <translation>接着前往 %1。</translation>
    </message>
    <message>
        <source>It goes downhill in the field, to %1.</source>
        <translation>沿势场下降的方向前往 %1。</translation>
    </message>
    <message>
        <source>Pilot</source>
        <translation>导航算法</translation>
    </message>
    <message>
        <source>Replans</source>
        <translation>重规划次数</translation>
    </message>
    <message>
        <source>The quiz is over: %1 right of %2. Solve begins it again.</source>
        <translation>测验结束：%2 题中答对 %1 题。按“求解”重新开始。</translation>
    </message>
    <message>
        <source>%1 right of %2 so far</source>
        <translation>目前 %2 题中答对 %1 题</translation>
    </message>
    <message>
        <source>Press Solve to begin the quiz</source>
        <translation>按“求解”开始测验</translation>
    </message>
    <message>
        <source>opened from %1 at depth %2</source>
        <translation>由 %1 加入开放列表，深度为 %2</translation>
    </message>
    <message>
        <source>overestimates: %1</source>
        <translation>高估：%1</translation>
    </message>
    <message>
        <source>inconsistent: %1</source>
        <translation>不一致：%1</translation>
    </message>
    <message>
        <source>a file for each step takes PNG or SVG, and up to %1 steps; this has %2</source>
        <translation>每步一个文件时只能用 PNG 或 SVG，且最多 %1 步；当前有 %2 步</translation>
    </message>
    <message>
        <source>%1 exists already; choose another name</source>
        <translation>%1 已存在；请另选名称</translation>
    </message>
    <message>
        <source>The order of expansion of %1</source>
        <translation>%1 的扩展顺序</translation>
    </message>
    <message>
        <source>Path: %1· cost %2</source>
        <translation>路径：%1· 代价 %2</translation>
    </message>
    <message>
        <source>Answers to sheet %1</source>
        <translation>第 %1 份练习卷的答案</translation>
    </message>
    <message>
        <source>Sheet %1</source>
        <translation>第 %1 份练习卷</translation>
    </message>
    <message>
        <source>%1 · seed %2</source>
        <translation>%1 · 种子 %2</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>姓名：</translation>
    </message>
    <message>
        <source>The path, and its cost:</source>
        <translation>路径及其代价：</translation>
    </message>
    <message>
        <source>a worksheet&apos;s name must end in .pdf</source>
        <translation>练习卷的文件名必须以 .pdf 结尾</translation>
    </message>
    <message>
        <source>Theta* gives a cell its parent&apos;s parent whenever the two can see each other. Here that makes its path 4% shorter than the shortest along the grid.</source>
        <translation>只要格子与其父节点的父节点之间视线无阻，Theta* 就把后者作为它的父节点。在这里，它的路径因此比沿网格的最短路径短 4%。</translation>
    </message>
    <message>
        <source>%1; did you mean &quot;%2&quot;?</source>
        <translation>%1；是否想输入“%2”？</translation>
    </message>
    <message>
        <source>the columns must be the start&apos;s x and y, and then the goal&apos;s</source>
        <translation>各列须依次为起点的 x、y 和终点的 x、y</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a start and a goal such as %2</source>
        <translation>“%1”不是形如 %2 的起点和终点</translation>
    </message>
    <message>
        <source>a map of %1 takes %2 values, and not %3</source>
        <translation>%1 的地图需要 %2 个值，而不是 %3 个</translation>
    </message>
    <message>
        <source>a cell&apos;s cost is a whole number from 1 to %1, or 0 for a wall, and not %2</source>
        <translation>格子的代价须是 1 到 %1 的整数（0 表示墙），不能是 %2</translation>
    </message>
    <message>
        <source>landmarks go with no tie rule, order or diagonal cost, and are not for working by hand</source>
        <translation>地标不能与平局规则、顺序或斜走代价同时使用，也不适合手算</translation>
    </message>
    <message>
        <source>%1 takes no landmarks, which measure along the grid</source>
        <translation>%1 不支持地标，因为地标距离是沿网格计算的</translation>
    </message>
    <message>
        <source>a flow field needs a goal</source>
        <translation>流场至少需要一个目标点</translation>
    </message>
    <message>
        <source>landmarks take a map of up to about %1 million cells</source>
        <translation>地标只适用于不超过约 %1 百万格的地图</translation>
    </message>
    <message>
        <source>Landmarks</source>
        <translation>地标</translation>
    </message>
    <message>
        <source>%1 after %2 of preparation</source>
        <translation>%1（另有预处理 %2）</translation>
    </message>
    <message>
        <source>Flow field · goals %1</source>
        <translation>流场 · 目标点 %1 个</translation>
    </message>
    <message>
        <source>near</source>
        <translation>近</translation>
    </message>
    <message>
        <source>far: %1</source>
        <translation>远：%1</translation>
    </message>
    <message>
        <source>Flow field</source>
        <translation>流场</translation>
    </message>
    <message>
        <source>%1 cells can reach a goal</source>
        <translation>%1 个格子可以到达目标点</translation>
    </message>
    <message>
        <source>%1; from the start, at a cost of %2</source>
        <translation>%1；从起点出发的代价为 %2</translation>
    </message>
    <message>
        <source>%1, but not the start</source>
        <translation>%1，但起点无法到达</translation>
    </message>
    <message>
        <source>landmark</source>
        <translation>地标</translation>
    </message>
</context>
<context>
    <name>wayfront::Toolbox</name>
    <message>
        <source>Toggle wall</source>
        <translation>切换墙</translation>
    </message>
</context>
</TS>
