/** Product types: computers, components, networking, office machines, video games and software. Model-written; `../parse-types.ts` describes the format. */
export const COMPUTERS = `
电脑 计算机 ?微机 电脑整机 ?PC | computer, ?pc, personal computer, ?mac | also electronics
  笔记本电脑 笔记本 手提电脑 笔电 本本 笔记型电脑 便携电脑 膝上电脑 手提式电脑 ~MacBook ~ThinkPad ~ThinkBook ~MateBook ~MagicBook ~RedmiBook ~联想小新 ~灵越 ~灵耀 ~小新Pro ~小新Air ~惠普战66 | laptop, notebook, laptop computer, notebook computer, notebook pc, laptop pc, ~macbook air, ~macbook pro, ~ideapad, ~zenbook, ~vivobook, ~elitebook, ~probook, ~surface book, ~surface laptop, ~galaxy book, ~spectre x360, ~envy x360, ~lg gram, ~acer aspire, ~dell latitude, ~xps 13, ~xps 15, ~thinkpad x1
    游戏本 游戏笔记本 游戏笔记本电脑 电竞本 电竞笔记本 ~拯救者Y7000 ~拯救者R7000 ~暗影精灵 ~光影精灵 ~天选笔记本 ~飞行堡垒 | gaming laptop, gaming notebook, ~razer blade, ~predator helios, ~rog zephyrus | or laptop
    轻薄本 超极本 超级本 超薄本 轻薄笔记本 | ultrabook, thin and light laptop | or laptop
    商务本 办公本 商务笔记本电脑 | business laptop | or laptop
    二合一电脑 二合一笔记本 翻转本 变形本 | 2-in-1 laptop, convertible laptop, 2-in-1 computer, 2-in-1 pc | or laptop
    谷歌笔记本 | chromebook, ~pixelbook | or laptop
    上网本 | netbook | or laptop
  台式电脑 台式机 台式主机 电脑主机 桌上型电脑 台式整机 ?主机 台式机电脑 台式计算机 桌机 桌面电脑 | desktop computer, ?desktop, desktop pc, tower pc, computer tower, ~mac pro, ~mac studio, ~optiplex, ~thinkcentre, ~ideacentre
    一体机电脑 电脑一体机 一体电脑 一体式电脑 ?一体机 ~iMac | all-in-one computer, all-in-one pc, all-in-one desktop, ?all-in-one | or desktop computer
    游戏台式机 电竞主机 游戏电脑主机 | gaming desktop, gaming pc, gaming computer | or desktop computer
    组装电脑 组装机 DIY电脑 DIY主机 | custom pc, custom built pc | or desktop computer
    迷你主机 迷你电脑 小主机 微型电脑 | mini pc, mini computer, mini desktop, compute stick, ~mac mini, ~chromebox, ~intel nuc | or desktop computer
  图形工作站 ?工作站 | workstation computer, ?workstation | or desktop computer
  工控机 工业电脑 | industrial pc
  瘦客户机 云终端 | thin client | or mini pc
服务器 伺服器 | computer server, ?server, rack server, ~poweredge, ~proliant | also electronics
平板电脑 平板 ?Pad 平板机 ~iPad ~MatePad ~小新Pad | tablet computer, tablet, tablet pc, ~ipad air, ~ipad mini, ~ipad pro, ~galaxy tab, ~surface pro, ~surface go, ~fire hd, ~kindle fire, ~zenpad, ~mediapad, ~lenovo tab | also electronics
电子书阅读器 电纸书 电子阅读器 墨水屏阅读器 电子书 ?阅读器 墨水屏电纸书 电子纸阅读器 ~Kindle | e-reader, ebook reader, e-ink reader, ~kindle paperwhite, ~paperwhite, ~kindle oasis, ~kobo clara, ~nook glowlight | also electronics
开发板 单板电脑 单片机开发板 单片机 ~树莓派 ~Arduino | development board, single board computer, microcontroller board, ~raspberry pi | also electronics
电脑硬件 电脑组件 装机配件 | computer component, pc component, computer part, pc part, computer hardware | also electronics, computer accessory
  CPU处理器 CPU ?处理器 中央处理器 电脑CPU | computer processor, cpu, ?processor, desktop processor
  显卡 显示卡 图形卡 ?独立显卡 ?GPU ?独显 | graphics card, video card, ?gpu, graphic card
  主板 电脑主板 主机板 | motherboard, mainboard, mobo
  内存条 ?内存 记忆体 笔记本内存 台式机内存 电脑内存 电脑内存条 | memory module, ?ram, ?memory, desktop memory, laptop memory, computer memory, memory kit, dimm, sodimm, udimm, ram stick, ram module
  机箱 电脑机箱 主机箱 | computer case, pc case, tower case, mid-tower case, computer chassis
  电脑电源 机箱电源 台式机电源 主机电源 ATX电源 ?电源 | computer power supply, psu, pc power supply, atx power supply, ?power supply
  CPU散热器 风冷散热器 CPU风扇 | cpu cooler, cpu fan, processor cooler, cpu cooling fan | also device cooler
    水冷散热器 一体式水冷 ?水冷 | liquid cpu cooler, liquid cooler, aio cooler, liquid cooling system | or cpu cooler
  机箱风扇 散热风扇 电脑风扇 | case fan, computer fan, pc fan, case cooling fan, chassis fan
  导热硅脂 散热硅脂 硅脂 散热膏 导热垫 导热膏 导热硅胶 | thermal paste, thermal compound, thermal grease, thermal pad
  声卡 音效卡 | sound card, audio card, ~sound blaster
  扩展卡 转接卡 阵列卡 | expansion card, raid card, controller card, riser card
  光驱 刻录机 光碟机 刻录光驱 | optical drive, dvd drive, cd drive, dvd burner, dvd writer, blu-ray drive, blu-ray burner, cd burner, disc drive, dvd-rw drive, cd-rw drive, ~superdrive
存储设备 存储器 储存设备 | storage device, data storage, computer storage | also electronics
  硬盘 硬碟 电脑硬盘 硬盘驱动器 | hard drive, hard disk, hard disk drive, ?drive, internal hard drive, internal drive
    机械硬盘 HDD 监控硬盘 | mechanical hard drive, hdd | or hard drive
    固态硬盘 SSD 固态盘 固态硬碟 ?固态 | solid state drive, ssd, solid state disk, solid state hard drive, nvme drive
    移动硬盘 外置硬盘 外接硬盘 行动硬碟 | external hard drive, portable hard drive, external drive, portable drive, external hdd, backup drive, ~my passport, ~backup plus
      移动固态硬盘 固态移动硬盘 PSSD | portable ssd, external ssd, external solid state drive, portable solid state drive | also solid state drive | or external hard drive
  U盘 优盘 闪存盘 随身碟 USB闪存盘 USB盘 USB手指 闪盘 | usb flash drive, flash drive, usb drive, thumb drive, usb stick, memory stick, pen drive, jump drive, usb key, usb memory stick, usb memory, ~cruzer, ~datatraveler
  存储卡 内存卡 储存卡 记忆卡 闪存卡 | memory card, flash memory card, storage card
    SD卡 SD存储卡 SD内存卡 | sd card, sd memory card, sdhc card, sdxc card, sdhc memory card, sdxc memory card, secure digital card
    TF卡 MicroSD卡 TF存储卡 TF内存卡 手机内存卡 手机存储卡 | microsd card, microsd, tf card, microsd memory card, microsdhc, microsdxc, microsdhc memory card, microsdxc memory card | also sd card
    CF卡 CF存储卡 | compactflash card, cf card, compactflash memory card, cfexpress card, xqd card
  网络存储器 NAS 网络存储 私有云 NAS存储 网络硬盘盒 | network attached storage, nas, nas server, personal cloud storage, ~diskstation, ~my cloud
  刻录盘 空白光盘 刻录光盘 ?光盘 | blank disc, blank cd, blank dvd, cd-r, dvd-r, bd-r, recordable disc, disc spindle
  软盘 磁盘片 | floppy disk, diskette
电脑配件 电脑周边 笔记本配件 | computer accessory, laptop accessory, pc accessory | for computer | also electronics accessory
  硬盘盒 移动硬盘盒 硬盘底座 硬盘柜 | drive enclosure, hard drive enclosure, ssd enclosure, hard drive dock | for hard drive
  鼠标垫 滑鼠垫 游戏桌垫 鼠标桌垫 电竞桌垫 | mouse pad, mouse mat, gaming surface | for computer mouse
  键盘手托 腕托 掌托 手腕垫 | wrist rest, wrist pad, palm rest | for computer keyboard, computer mouse
  键帽 | keycap | for computer keyboard
  键盘轴体 轴体 机械轴 | keyboard switch | for computer keyboard
  键盘膜 键盘保护膜 键盘贴 | keyboard cover, keyboard skin, keyboard protector | for computer keyboard, laptop
  鼠标脚贴 鼠标防滑贴 | mouse skate, mouse feet, mouse grip tape | for computer mouse
  电脑锁 笔记本锁 | laptop lock, notebook lock, computer lock | for laptop
  摄像头遮挡盖 摄像头遮挡贴 | webcam cover
  扩展坞 拓展坞 雷电坞 扩展底座 | docking station, ?dock, port replicator, laptop dock, multiport adapter | or usb hub
  USB集线器 集线器 USB分线器 ?分线器 USB扩展器 USB拓展器 USBHUB | usb hub, ?hub, usb-c hub, usb splitter, port hub | or docking station
  KVM切换器 | kvm switch, kvm
  拔键器 拔轴器 | keycap puller, switch puller | for computer keyboard
  显卡坞 显卡扩展坞 | egpu enclosure, egpu, external gpu enclosure
  鼠标接收器 优联接收器 | mouse receiver, unifying receiver | for computer mouse
电脑外设 外设 外设产品 | computer peripheral, peripheral | also electronics, computer accessory
  显示器 电脑显示器 ?显示屏 电脑屏幕 电脑显示屏 ?萤幕 ?屏幕 台式显示器 | computer monitor, monitor, pc monitor, ?display, computer screen, ~ultrasharp
    便携显示器 便携屏 | portable monitor
    电竞显示器 游戏显示器 电竞屏 | gaming monitor | or computer monitor
    带鱼屏 超宽显示器 | ultrawide monitor | or computer monitor
  鼠标 滑鼠 电脑鼠标 ~妙控鼠标 | computer mouse, mouse, mice, ~magic mouse, ~mx master, ~deathadder
    游戏鼠标 电竞鼠标 | gaming mouse | or computer mouse
    轨迹球 轨迹球鼠标 | trackball, trackball mouse | or computer mouse
    垂直鼠标 立式鼠标 | vertical mouse | or computer mouse
  键盘 电脑键盘 ~妙控键盘 | computer keyboard, keyboard, ~magic keyboard, ~blackwidow
    机械键盘 磁轴键盘 客制化键盘 | mechanical keyboard, mechanical gaming keyboard | or computer keyboard
    数字键盘 小键盘 数字小键盘 | numeric keypad, number pad, numpad, ?keypad
    键鼠套装 键鼠 键盘鼠标套装 鼠标键盘套装 键盘鼠标 键鼠套件 鼠标键盘 | keyboard and mouse, keyboard and mouse combo, keyboard mouse combo, mouse and keyboard, keyboard and mouse set, keyboard & mouse, mouse and keyboard combo
  触控板 ?触摸板 妙控板 | trackpad, ?touchpad
  电脑摄像头 摄像头 网络摄像头 直播摄像头 会议摄像头 USB摄像头 视频摄像头 | webcam, web camera, computer camera, conference camera, usb camera, pc camera, ~lifecam
  数位板 手绘板 绘图板 绘画板 手写板 | drawing tablet, graphics tablet, pen tablet, graphic tablet, ~intuos
    数位屏 手绘屏 绘图屏 | pen display, ~cintiq | or drawing tablet
  读卡器 读卡机 | card reader, memory card reader, sd card reader
  采集卡 视频采集卡 | capture card, video capture device, game capture
  翻页笔 演示器 简报笔 激光翻页笔 PPT翻页笔 翻页器 投影笔 | presentation remote, ?presenter, presentation clicker
  安全密钥 U盾 加密狗 | security key, ~yubikey
  直播控制台 导播台 | stream controller, video switcher, ~stream deck
网络设备 网络产品 | networking equipment, network device, ?networking | also electronics
  路由器 无线路由器 ?路由 WiFi路由器 ?分享器 无线路由 WiFi分享器 | wifi router, router, wireless router, network router, internet router, ~nighthawk, ~airport extreme
    Mesh路由器 子母路由器 分布式路由器 子母路由 | mesh router, mesh wifi, mesh wifi system, whole home wifi, wifi system, ~orbi | or wifi router
  调制解调器 光猫 光纤猫 宽带猫 数据机 | modem, cable modem, dsl modem, modem router, ~surfboard modem
  交换机 网络交换机 网线分流器 以太网交换机 | network switch, ethernet switch, gigabit switch, poe switch, managed switch, unmanaged switch, ?switch
  WiFi放大器 WiFi信号放大器 无线中继器 中继器 WiFi扩展器 信号扩展器 无线信号放大器 WiFi增强器 WiFi信号增强器 无线扩展器 | wifi extender, range extender, wifi booster, wifi repeater, wifi range extender | or mesh router
  无线AP 无线接入点 吸顶AP AP面板 | access point, wireless access point | or wifi router
  网桥 无线网桥 | network bridge, wireless bridge
  随身WiFi 移动WiFi 无线上网卡 上网宝 随行WiFi WiFi蛋 | mobile hotspot, ?hotspot, portable wifi, pocket wifi, mifi, wifi hotspot
  网卡 网络适配器 | network adapter, network card, ethernet adapter, ethernet card
    无线网卡 WiFi接收器 USB网卡 无线WiFi接收器 | wifi adapter, wifi dongle, wifi card, wireless network adapter, wireless usb adapter
  电力猫 电力线适配器 | powerline adapter, powerline kit, powerline extender
  硬件防火墙 ?防火墙 | firewall appliance, ?firewall
  光模块 光纤收发器 | optical transceiver, sfp module, media converter
  网络机柜 服务器机柜 机柜 | server rack, network cabinet, rack cabinet
  配线架 | patch panel
  水晶头 网线接头 | rj45 connector, rj45 plug, keystone jack
  POE供电器 POE模块 | poe injector
办公设备 办公电器 | office machine, office equipment, office electronics | also electronics
  打印机 印表机 列印机 | printer, computer printer
    激光打印机 雷射印表机 激光一体机 | laser printer, ~laserjet, ~imageclass | or printer
    喷墨打印机 墨仓式打印机 连供打印机 喷墨一体机 | inkjet printer, ink tank printer, ~deskjet, ~officejet, ~pixma, ~ecotank | or printer
    多功能一体机 打印一体机 打印复印一体机 打印复印扫描一体机 复合机 ?一体机 三合一打印机 打印机一体机 打印复印机 | all-in-one printer, multifunction printer, mfp | or printer
    照片打印机 相片打印机 照片打印器 | photo printer, instant photo printer, ~selphy | or inkjet printer
    针式打印机 发票打印机 | dot matrix printer
    热敏打印机 错题打印机 错题机 口袋打印机 面单打印机 | thermal printer
      小票打印机 小票机 票据打印机 | receipt printer | or thermal printer
    标签打印机 标签机 条码打印机 标签打印器 不干胶打印机 | label printer, label maker, barcode printer, labeler, ~p-touch, ~labelwriter
    绘图仪 大幅面打印机 写真机 | plotter, large format printer
  3D打印机 三维打印机 | 3d printer
  复印机 影印机 | copier, photocopier, copy machine | or all-in-one printer
  扫描仪 扫描器 扫瞄仪 | document scanner, scanner, flatbed scanner, photo scanner, film scanner, ~scansnap | or all-in-one printer
    高拍仪 视频展台 | document camera, book scanner | or document scanner
  传真机 | fax machine, ?fax | or all-in-one printer
  碎纸机 | paper shredder, shredder
  塑封机 过塑机 过胶机 护贝机 | laminator, laminating machine
  装订机 胶装机 | binding machine
  考勤机 打卡机 打卡钟 | time clock, attendance machine, punch clock
  电子白板 会议平板 教学一体机 会议一体机 | interactive whiteboard, interactive display
  打字机 | typewriter
  刻字机 | vinyl cutter, electronic cutting machine
  点钞机 验钞机 点验钞机 验钞仪 | money counter, bill counter, cash counter, counterfeit detector
  扫码枪 扫描枪 条码枪 条码扫描器 扫码器 | barcode scanner, barcode reader
  收银机 收款机 POS机 收银一体机 刷卡机 | cash register, pos terminal, pos system
  钱箱 收银箱 | cash drawer, cash box
打印耗材 打印机耗材 | printer supply, printing supply, printer consumable | for printer
  墨盒 墨水匣 打印机墨盒 喷墨墨盒 | ink cartridge, printer ink, ?ink, inkjet cartridge, printer cartridge, ?cartridge
  打印机墨水 连供墨水 填充墨水 ?墨水 | printer ink refill, ink refill kit, ink bottle
  硒鼓 粉盒 墨粉盒 碳粉匣 碳粉盒 打印机硒鼓 碳粉筒 | toner cartridge, toner, printer toner, laser toner
  碳粉 墨粉 | toner powder, toner refill | or toner cartridge
  感光鼓 鼓组件 鼓架 | drum unit, imaging drum
  色带 色带架 色带芯 碳带 | printer ribbon, ink ribbon
  标签色带 标签带 | label tape, label maker tape, label cartridge | for label printer
  打印头 | printhead
  3D打印耗材 3D打印线材 PLA耗材 3D打印丝 | 3d printer filament, ?filament, 3d printing filament, 3d printer resin | for 3d printer
  废墨仓 废粉盒 维护箱 | waste toner box, maintenance box
游戏机 游戏主机 电玩 电视游戏机 家用游戏机 ~PS5 ~PS4 ~PS3 ~PlayStation ~Xbox ~Wii ~Switch ~任天堂Switch | game console, ?console, gaming console, video game console, games console, game system, gaming system, ~playstation 5, ~playstation 4, ~playstation 3, ~xbox one, ~xbox 360, ~xbox series x, ~xbox series s, ~wii u, ~nintendo switch, ~switch oled, ~switch 2, ~playstation 2, ~sega genesis | also electronics
  掌机 掌上游戏机 游戏掌机 ~PSP ~3DS ~2DS | handheld console, handheld game console, handheld gaming system, ~steam deck, ~game boy, ~ps vita, ~playstation vita, ~switch lite, ~rog ally, ~nintendo ds | or game console
  街机 街机游戏机 | arcade machine, arcade cabinet
  复古游戏机 怀旧游戏机 红白机 | retro console, retro game console, ~nes classic | or game console
电子游戏 游戏软件 游戏卡带 游戏光盘 游戏碟 游戏盘 游戏卡 主机游戏 电脑游戏 ?游戏 ?卡带 | video game, ?game, pc game, computer game, console game, game cartridge, game disc | for game console
游戏配件 游戏机配件 游戏外设 游戏设备 | gaming accessory, video game accessory, console accessory, gaming gear | for game console | also electronics accessory
  游戏手柄 ?手柄 游戏控制器 ?手把 游戏手把 游戏机手柄 游戏摇杆手柄 | game controller, ?controller, gamepad, gaming controller, joypad, ~dualshock, ~dualsense, ~joy-con, ~wii remote, ~nunchuk, ~pro controller
  游戏摇杆 ?摇杆 街机摇杆 飞行摇杆 | joystick, arcade stick, fight stick, flight stick | or game controller
  游戏方向盘 赛车模拟器 模拟赛车方向盘 | racing wheel, gaming steering wheel, racing simulator
  摇杆帽 手柄帽 | thumb grip, thumbstick cap | for game controller
  吃鸡神器 手游按键 游戏指套 | mobile game trigger, gaming finger sleeve | for mobile phone
  体感摄像头 体感器 ~Kinect | motion gaming sensor
  健身环 | ring fit controller, ring-con
  跳舞毯 | dance mat, dance pad
  游戏互动手办 ~amiibo | toys-to-life figure, interactive gaming figure
软件 电脑软件 ?软体 | software, computer software
  操作系统 ?系统盘 | operating system
  办公软件 | office software, office suite, ~microsoft office, ~office 365, ~microsoft 365
  杀毒软件 安全软件 防毒软体 | antivirus software, antivirus, security software, internet security
  财务软件 会计软件 报税软件 | accounting software, tax software, ~quickbooks, ~turbotax
  图像处理软件 设计软件 修图软件 剪辑软件 | editing software, photo editing software, video editing software, design software, ~photoshop
  学习软件 教育软件 | educational software, language learning software
! 电脑版 电脑端 微电脑 电脑绣花 电脑控制 运行内存 机身内存 大内存 集成显卡 核芯显卡 平板支撑 数码印花 数显屏幕 长手柄 木手柄 防烫手柄 防滑手柄 电脑刺绣 电脑提花 电脑横机 鼠标手 键盘侠 | mickey mouse, minnie mouse, hard drive not included, all-wheel drive, four-wheel drive, direct drive, belt drive, retina display, game day, integrated graphics, lcd display, led display, digital display
`;
