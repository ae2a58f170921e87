/** Product types: cases, holders, chargers, cables, batteries and other accessories. Model-written; `../parse-types.ts` describes the format. */
export const DEVICE_ACCESSORIES = `
配件 附件 零件 零配件 | accessory | for *
  数码配件 电子配件 3C配件 | electronics accessory
    手机配件 手机周边 | phone accessory, cell phone accessory, mobile accessory | for mobile phone
      自拍杆 自拍神器 自拍棒 自拍架 自拍支架 | selfie stick
      手机镜头 手机外接镜头 | phone lens, phone camera lens, clip-on lens
      取卡针 卡针 | sim ejector, sim eject tool
      手机卡托 卡托 | sim tray, sim card tray, sim card adapter
      手机卡包 磁吸卡包 | phone wallet, phone card holder, magsafe wallet
      手机臂带 运动臂带 臂带 | phone armband, ?armband, sport armband
      手机防水袋 | waterproof phone pouch
      屏幕放大器 手机放大器 | screen magnifier
      引磁片 磁吸环 | magnetic mounting plate
      手机维修工具 拆机工具 | phone repair kit, phone repair tool
    平板配件 平板电脑配件 | tablet accessory | for tablet computer
    触控笔 电容笔 手写笔 触屏笔 触摸笔 平板笔 平板触控笔 ~ApplePencil | stylus, stylus pen, touch pen, active pen, capacitive pen, capacitive stylus, ~s pen, ~surface pen | for tablet computer, mobile phone
    触控笔笔尖 电容笔笔尖 笔尖套 | stylus tip, stylus nib | for stylus
    防尘塞 | dust plug, port cover
    机身贴纸 机身贴膜 背膜 背贴 | device skin, skin decal, laptop skin, phone skin, console skin
    屏幕清洁剂 屏幕清洁套装 电脑清洁套装 | screen cleaner, screen cleaning kit, screen wipe, electronics cleaner
    压缩空气罐 除尘气罐 | air duster, compressed air duster, canned air
    理线器 绕线器 理线带 理线夹 集线盒 理线槽 理线架 理线盒 线缆收纳 | cable organizer, cable management, cord organizer, cable clip, cable sleeve, cord cover, cable concealer, cable winder, cable tidy
    数据线保护套 护线套 | cable protector | for cable
    散热器 | device cooler, heat sink, ?cooler
      笔记本散热器 散热底座 散热垫 电脑散热器 | laptop cooling pad, cooling pad, laptop cooler, notebook cooler, cooling stand, chill mat | for laptop | also computer accessory | or laptop stand
      手机散热器 散热背夹 | phone cooler | for mobile phone | also phone accessory
  保护套 保护壳 -壳 -套 ?外壳 防摔壳 硅胶套 ?皮套 | protective case, ?case, ?cover, protective cover, ?shell, ?skin, ?bumper, hard shell case, carrying case, ?sleeve
    手机壳 手机套 手机保护壳 手机保护套 手机外壳 手机皮套 手机后壳 | phone case, cell phone case, phone cover, mobile phone case, smartphone case, mobile cover | for mobile phone | also phone accessory
      背夹电池 电池手机壳 充电手机壳 | battery case, ~juice pack
      手机腰包 手机腰套 | phone holster, ?holster, belt clip case | or phone case
    平板保护套 平板壳 平板保护壳 平板套 平板电脑保护套 | tablet case, tablet cover, folio case, ?folio, tablet sleeve, ~smart cover, ~smart folio | for tablet computer | also tablet accessory
      键盘保护套 键盘皮套 | keyboard case, keyboard folio, keyboard folio case, ~type cover
    笔记本保护壳 电脑保护壳 电脑壳 笔记本外壳 | laptop case, laptop shell, laptop cover | for laptop | also computer accessory | or laptop sleeve
    内胆包 笔记本内胆包 电脑内胆包 | laptop sleeve, notebook sleeve | for laptop | also laptop bag | or laptop bag
    耳机套 耳机壳 耳机保护套 耳机保护壳 耳机盒 耳机收纳盒 耳机包 | headphone case, earbud case, earphone case | for headphones
    手表保护壳 表壳 手表壳 手表保护套 | smartwatch case, watch bumper, watch cover | for smartwatch
    电子书保护套 | e-reader case, e-reader cover | for e-reader
    游戏机保护壳 游戏机收纳包 | console case | for game console
    手柄套 手柄保护套 | controller skin, controller case, controller cover | for game controller
    相机保护套 相机套 相机皮套 | camera case, camera skin | for camera | or camera bag
      相机防水壳 潜水壳 | underwater housing, waterproof housing, dive housing
    硬盘包 硬盘保护套 | hard drive case | for hard drive
    存储卡盒 内存卡收纳盒 | memory card case, memory card holder | for memory card
    遥控器套 遥控器保护套 | remote cover, remote case | for remote control
    充电宝保护套 充电宝收纳袋 | power bank case | for power bank
    音箱保护套 音箱收纳包 | speaker case, speaker cover | for speaker
  屏幕保护膜 保护膜 贴膜 屏幕膜 ?屏保 保护贴 -膜 屏幕贴膜 屏幕贴 | screen protector, screen guard, screen shield, screen film, protective film, screen protection, ~invisibleshield
    钢化膜 钢化玻璃膜 ?玻璃膜 ?玻璃贴 钢化贴膜 | tempered glass screen protector, glass screen protector, ?tempered glass | or screen protector
    水凝膜 | hydrogel film | or screen protector
    防窥膜 防偷窥膜 防窥片 | privacy screen protector, privacy filter, ?privacy screen
    手机膜 手机贴膜 手机保护膜 | phone screen protector | for mobile phone | also phone accessory
      手机钢化膜 | phone tempered glass | also tempered glass screen protector | or phone screen protector
    平板膜 平板贴膜 平板保护膜 | tablet screen protector | for tablet computer | also tablet accessory
      类纸膜 | paper-feel screen protector | or tablet screen protector
    电脑屏幕膜 笔记本屏幕膜 | laptop screen protector | for laptop
    手表膜 手表保护膜 | watch screen protector | for smartwatch
    镜头膜 镜头保护膜 镜头贴 | camera lens protector, lens protector | for mobile phone
    相机屏幕膜 相机贴膜 | camera screen protector | for camera
  支架 托架 ?底座 ?挂架 固定架 支撑架 -架 | holder, ?stand, ?mount, ?bracket, ?cradle, mounting bracket, wall mount, mounting kit
    手机支架 手机架 手机座 手机夹 懒人支架 手机托 手机托架 手机座架 | phone holder, phone stand, phone mount, cell phone holder, cell phone stand, smartphone mount | for mobile phone | also phone accessory
      车载手机支架 车载支架 汽车手机支架 车载手机架 导航支架 车用手机支架 汽车手机架 出风口支架 | car phone holder, car mount, car phone mount, car holder, vent mount, dash mount, windshield mount, vehicle mount
      指环支架 手机指环扣 指环扣 气囊支架 | phone grip, phone ring holder, ~popsocket, ~popgrip | or phone holder
      骑行手机支架 自行车手机支架 电动车手机支架 | bike phone mount, bike phone holder, bicycle phone mount, bicycle phone holder
      直播支架 | live streaming stand | or phone holder
    平板支架 平板电脑支架 | tablet stand, tablet holder, tablet mount | for tablet computer | also tablet accessory
    笔记本支架 电脑支架 笔记本电脑支架 | laptop stand, notebook stand, laptop riser, laptop holder | for laptop | also computer accessory
    显示器支架 显示器臂 屏幕支架 显示器增高架 电脑增高架 | monitor stand, monitor arm, monitor mount, monitor riser | for computer monitor
    主机托架 机箱托架 | cpu holder, computer tower stand | for desktop computer
    显卡支架 | gpu bracket, gpu support | for graphics card
    硬盘支架 硬盘托架 | drive caddy, drive bracket | for hard drive
    电视挂架 电视支架 电视机挂架 电视机支架 电视壁挂架 电视架 | tv mount, tv wall mount, tv bracket, television mount | for television
    投影仪支架 投影支架 投影仪吊架 | projector mount, projector stand, projector ceiling mount | for projector
    音箱支架 音响支架 音箱架 音箱脚架 | speaker stand, speaker mount, speaker bracket, soundbar mount | for speaker
    耳机支架 耳机架 耳机挂架 | headphone stand, headset stand, headphone hanger | for headphones
    麦克风支架 话筒支架 话筒架 麦架 | microphone stand, mic stand, boom arm, shock mount | for microphone
    相机支架 | camera mount, camera bracket, chest mount, helmet mount | for camera
    手表支架 | watch stand, watch dock | for smartwatch
    洗衣机底座 洗衣机架 洗衣机支架 | laundry pedestal, washer pedestal, washing machine stand, ?pedestal | for washing machine, clothes dryer
    空调支架 空调外机支架 | air conditioner bracket | for air conditioner
    吹风机支架 吹风机架 | hair dryer holder | for hair dryer
    路由器支架 路由器置物架 | router mount, router shelf | for wifi router
    监控支架 摄像头支架 | security camera mount | for security camera
    手柄支架 手柄架 | controller stand, controller holder | for game controller
    冰箱底座 冰箱托架 | refrigerator stand, fridge stand | for refrigerator
    吸尘器支架 吸尘器收纳架 | vacuum stand, vacuum holder | for vacuum cleaner
  充电器 充电头 充电插头 快充头 充电机 ?快充 充电器头 | charger, charging adapter, wall charger, charging block, charger block, power brick, travel charger, charging kit, usb charger, charger plug
    手机充电器 手机充电头 | phone charger, cell phone charger, mobile charger | for mobile phone | also phone accessory | or charger
    车载充电器 车充 汽车充电器 点烟器充电器 | car charger, vehicle charger
    无线充电器 ?无线充 无线充电板 磁吸充电器 | wireless charger, charging pad, wireless charging pad, wireless charging stand, qi charger, charging mat | also phone accessory
    充电底座 充电座 座充 充电支架 | charging station, charging dock, charging stand, charging cradle, charging base | or wireless charger
    笔记本充电器 笔记本电源 电脑充电器 笔记本电源适配器 | laptop charger, laptop power adapter, laptop adapter, notebook charger, laptop power supply | for laptop | also computer accessory
    手表充电器 | watch charger | for smartwatch
    电池充电器 | battery charger | for battery
    太阳能充电器 | solar charger
    耳机充电仓 充电仓 充电盒 | earbud charging case, ?charging case | for headphones
    手柄充电座 手柄充电器 | controller charger, controller charging station | for game controller
    相机充电器 相机电池充电器 | camera charger, camera battery charger | for camera | or battery charger
    平板充电器 | tablet charger | for tablet computer | or phone charger
  充电宝 移动电源 行动电源 尿袋 随身充 | power bank, portable charger, portable battery, battery pack, external battery, portable battery charger, backup battery, battery bank, ~powercore | also electronics accessory, phone accessory
  线缆 线材 连接线 ?线 -线 | cable, ?cord, ?lead, connecting cable
    数据线 充电线 快充线 USB线 传输线 手机线 手机数据线 充电数据线 | charging cable, usb cable, data cable, charger cable, charge cable, sync cable, charging cord, charger cord, charge and sync cable, phone cable, usb cord | also electronics accessory, phone accessory
      Type-C数据线 Type-C线 TypeC充电线 USB-C线 C口线 TypeC数据线 | usb-c cable, type-c cable, usb type-c cable
      Lightning数据线 苹果数据线 苹果充电线 闪电线 苹果快充线 | lightning cable, lightning to usb cable
      MicroUSB数据线 安卓数据线 安卓充电线 | micro usb cable
      雷电线 雷雳线 雷电数据线 | thunderbolt cable
    视频线 | video cable
      HDMI线 高清线 HDMI高清线 HDMI连接线 | hdmi cable, hdmi cord, hdmi lead
      DP线 | displayport cable, dp cable
      VGA线 | vga cable
      DVI线 | dvi cable
      AV线 色差线 | av cable, component cable, composite cable, component video cable
    音频线 | audio cable
      AUX线 AUX音频线 对录线 | aux cable, aux cord, auxiliary cable, auxiliary audio cable | or audio cable
      莲花线 RCA线 | rca cable, subwoofer cable
      光纤音频线 数字音频线 | optical cable, optical audio cable, toslink cable, digital optical cable
      音箱线 音响线 喇叭线 | speaker wire, speaker cable
      卡农线 话筒线 麦克风线 | xlr cable, microphone cable
      耳机线 耳机升级线 | headphone cable | for headphones
    网线 网络线 网络跳线 宽带线 ~六类线 ~超五类线 | ethernet cable, network cable, lan cable, patch cable, cat6 cable, cat5e cable, internet cable, ethernet cord, rj45 cable
    光纤跳线 光纤线 光缆 | fiber optic cable, fiber patch cable
    同轴线 同轴电缆 有线电视线 闭路线 | coaxial cable, coax cable, coax
    电话线 | telephone cord, phone cord, phone line cord
    打印机线 打印线 打印机数据线 | printer cable | for printer
    电源线 | power cord, power cable, ac cord, mains lead
    SATA线 硬盘线 | sata cable
    串口线 | serial cable
    USB延长线 | usb extension cable
  转接器 转接头 适配器 转换器 转换头 转接线 转换线 转接口 | adapter, adaptor, ?converter, dongle, adapter cable, ?coupler
    电源适配器 ?火牛 | power adapter, ac adapter, ac power adapter, dc adapter | also charger | or adapter
    USB转接头 OTG转接头 OTG线 OTG | usb adapter, otg adapter, usb-c adapter, otg cable
    视频转接头 视频转换器 HDMI转接头 HDMI转换器 | video adapter, hdmi adapter, vga adapter, display adapter, displayport adapter, av adapter, dvi adapter
    耳机转接头 音频转接头 耳机转换器 耳机转接线 耳机转换头 | headphone adapter, audio adapter, headphone jack adapter
    蓝牙适配器 蓝牙接收器 蓝牙发射器 蓝牙音频接收器 | bluetooth adapter, bluetooth receiver, bluetooth transmitter, bluetooth dongle
    转换插头 旅行转换插头 万能插头 旅行插头 | travel adapter, plug adapter, travel plug, adapter plug
  带子 ?绑带 -带 | strap, ?band
    表带 手表带 表链 ?腕带 ?手环带 手表表带 替换腕带 | watch band, watch strap, smartwatch band, sport band, watch bracelet, replacement band, ~sport loop, ~milanese loop | for watch, smartwatch, fitness tracker
    相机肩带 相机背带 相机带 相机腕带 | camera strap, ?neck strap | for camera
    手机挂绳 手机绳 手机链 手机背带 手机挂链 手机吊绳 手机挂件 | phone lanyard, phone strap, phone charm | for mobile phone | also phone accessory
  电池 | battery
    干电池 | dry cell battery, dry cell, household battery | or battery
      碱性电池 | alkaline battery | or dry cell battery
      碳性电池 | zinc carbon battery | or dry cell battery
      5号电池 五号电池 AA电池 | aa battery, double a battery
      7号电池 七号电池 AAA电池 | aaa battery, triple a battery
      1号电池 一号电池 大号电池 | d battery, d cell battery
      2号电池 二号电池 | c battery, c cell battery
      9V电池 九伏电池 方块电池 | 9v battery, 9 volt battery
    纽扣电池 钮扣电池 扣式电池 纽扣电子 ~CR2032 ~CR2025 ~CR2016 ~LR44 | button cell, coin cell, coin battery, button battery, watch battery, coin cell battery
    充电电池 可充电电池 镍氢电池 ~爱乐普 | rechargeable battery, nimh battery, ~eneloop
    锂电池 锂离子电池 ~18650电池 | lithium battery, lithium-ion battery, li-ion battery, lipo battery
    手机电池 | phone battery, cell phone battery | for mobile phone
    笔记本电池 电脑电池 | laptop battery, notebook battery | for laptop
    相机电池 | camera battery, camcorder battery | for camera
    无人机电池 飞行电池 | drone battery, flight battery | for drone
    助听器电池 | hearing aid battery
    铅酸电池 铅酸蓄电池 蓄电池 | lead acid battery, agm battery, deep cycle battery
    电动工具电池 电钻电池 | power tool battery, drill battery | for power tool
  遥控器 遥控板 摇控器 ?遥控 | remote control, ?remote, remote controller
    万能遥控器 | universal remote, universal remote control
    电视遥控器 电视机遥控器 | tv remote, tv remote control | for television | or universal remote
    空调遥控器 | air conditioner remote | for air conditioner | or universal remote
    机顶盒遥控器 | set-top box remote | for streaming media player | or universal remote
  滤芯 过滤器 滤网 过滤芯 过滤网 | filter, replacement filter, filter cartridge
    净水器滤芯 净水滤芯 滤水壶滤芯 RO膜 PP棉滤芯 | water filter cartridge, replacement water filter, ro membrane | for water purifier
    冰箱滤芯 | refrigerator water filter, fridge filter, refrigerator filter | for refrigerator
    空气净化器滤芯 净化器滤芯 净化器滤网 空气净化器滤网 | air purifier filter, ?hepa filter | for air purifier
    吸尘器滤芯 吸尘器滤网 | vacuum filter, vacuum cleaner filter | for vacuum cleaner
    加湿器滤芯 加湿器棉棒 | humidifier filter, wick filter | for humidifier
    油烟机滤网 油烟机油网 | range hood filter, grease filter | for range hood
    空调滤网 空调过滤网 | air conditioner filter, furnace filter, hvac filter, pleated air filter | for air conditioner
  替换件 备件 维修配件 替换配件 更换件 | replacement part, spare part, ?part, repair part
    屏幕总成 手机屏幕 手机屏 液晶总成 | replacement screen, screen replacement, lcd assembly, digitizer | for mobile phone, tablet computer, laptop
    手机后盖 电池后盖 | phone back glass, battery door | for mobile phone
    尾插 尾插排线 | charging port flex | for mobile phone
  家电配件 电器配件 | appliance accessory, appliance part
    吸尘器尘袋 集尘袋 尘袋 | vacuum bag, vacuum cleaner bag | for vacuum cleaner
    吸尘器吸头 吸头 | vacuum attachment, crevice tool, vacuum nozzle | for vacuum cleaner
    扫地机边刷 边刷 滚刷 主刷 | vacuum brush roll, side brush, brush roll | for vacuum cleaner, floor washer
    吸尘器皮带 | vacuum belt | for vacuum cleaner
    洗衣机进水管 洗衣机排水管 洗衣机水管 | washer hose, washing machine hose, fill hose | for washing machine
    洗烘连接架 叠放架 堆叠套件 | stacking kit, laundry stacking kit | for washing machine, clothes dryer
    烘干机排气管 | dryer vent, dryer duct, dryer vent kit | for clothes dryer
    空调挡风板 挡风板 空调导风板 | air conditioner deflector, air deflector | for air conditioner
    油烟机排烟管 排烟管 烟管 | range hood duct | for range hood
    灶具支架 燃气灶支架 防风罩 聚火罩 | burner grate, stove grate | for cooktop
    电饭煲内胆 电饭锅内胆 | rice cooker inner pot | for rice cooker
    微波炉转盘 | microwave turntable, microwave plate | for microwave oven
    嵌入式安装框 | trim kit | for microwave oven
    厨师机配件 | mixer attachment, stand mixer attachment, flat beater, dough hook | for stand mixer
    咖啡机除垢剂 | coffee machine descaler, descaling solution | for coffee maker
    电动牙刷头 牙刷头 牙刷替换头 ?刷头 | toothbrush head, replacement brush head, ?brush head | for electric toothbrush
    剃须刀刀头 剃须刀网罩 剃须刀刀网 | shaver head, shaving head, shaver foil | for electric shaver
    吹风机风嘴 风嘴 烘发罩 | hair dryer diffuser, hair dryer nozzle | for hair dryer
    扫地机拖布 扫地机抹布 | robot mop pad | for robot vacuum
    洗地机清洁液 扫地机清洁液 | floor washer solution | for floor washer, robot vacuum
    冰箱密封条 冰箱门封条 | refrigerator door seal, fridge gasket | for refrigerator
    冲牙器喷头 冲牙器喷嘴 | water flosser tip | for water flosser
    理发器限位梳 限位梳 | clipper guard, guide comb | for hair clipper
    洗衣机脚垫 洗衣机减震垫 | anti-vibration pad | for washing machine
户外电源 便携储能电源 储能电源 户外移动电源 | portable power station, power station, solar generator | also electronics
不间断电源 UPS电源 UPS | uninterruptible power supply, ups, battery backup, battery back-up system | also electronics
! 无线 有线 在线 曲线 直线 光线 红外线 紫外线 射线 路线 航线 热线 一线 防线 流线 视线 上线 下线 离线 专线 发际线 下颌线 马甲线 自带线 带线 生产线 明线 走线 腰线 肩线 上架 下架 打架 吵架 支持快充 含电池 不含电池 带遥控 自带 携带 附带 宽带 热带 | in case, just in case, case of, case pack, case study, stand up, stand out, stand alone, battery powered, battery operated, battery life, batteries included, batteries not included, with remote, cable knit, cable ready, dual band, tri band, quad band, lead free, cord free, no filter, part time
`;
