/** Product types: safety gear, laboratory and packaging supplies, machinery and commercial equipment. Model-written; `../parse-types.ts` describes the format. */
export const INDUSTRIAL = `
劳保用品 ?劳保 安全防护用品 防护用品 劳防用品 | safety gear, personal protective equipment, ppe, safety equipment, safety supply
  安全帽 工地安全帽 | hard hat, safety helmet
  护目镜 防护眼镜 防护眼罩 劳保眼镜 | safety glasses, safety goggles, protective eyewear, protective goggles | or face shield
  防护面罩 防护面屏 面屏 | face shield
  电焊面罩 焊帽 电焊帽 焊工面罩 | welding helmet, welding mask
  防毒面具 防毒面罩 防尘面具 | respirator, gas mask
  隔音耳罩 防噪音耳罩 降噪耳罩 | ear defender, hearing protection | or earplug
  劳保手套 工作手套 防护手套 线手套 | work glove, safety glove
    防割手套 防切割手套 | cut resistant glove | or work glove
    绝缘手套 | electrical insulating glove
    电焊手套 焊工手套 | welding glove
  反光背心 反光衣 反光马甲 | safety vest, reflective vest, hi vis vest, hi vis, high visibility vest, hi vis jacket
  防护服 防化服 防尘服 防静电服 | protective suit, hazmat suit
  高空安全带 高空作业安全带 ?安全带 | safety harness, fall protection harness
  安全绳 救生绳 逃生绳 | safety rope, lifeline
  防静电手环 静电手环 | anti-static wrist strap
消防器材 消防用品 消防设备 | fire safety equipment
  灭火器 | fire extinguisher, extinguisher
  灭火毯 防火毯 | fire blanket
  消防水带 | fire hose
  消防面具 逃生面罩 | fire escape mask, smoke hood | or respirator
  逃生梯 软梯 | escape ladder
路锥 交通锥 雪糕筒 反光锥 | traffic cone
减速带 | speed bump
警示胶带 警戒线 警戒带 警示带 | caution tape, barrier tape
反光贴 反光条 反光胶带 | reflective tape
警示牌 安全标识牌 标志牌 | safety sign, warning sign | or sign
警示灯 爆闪灯 | warning light, beacon light
广角镜 凸面镜 转角镜 | convex mirror
一米线 ?隔离带 | stanchion, queue barrier
防汛沙袋 | flood sandbag
实验器材 实验室用品 实验用品 实验仪器 | lab equipment, lab supply, laboratory equipment
  烧杯 | beaker
  试管 离心管 | test tube, centrifuge tube
  烧瓶 锥形瓶 三角瓶 容量瓶 | lab flask, erlenmeyer flask, conical flask, ?flask, volumetric flask, boiling flask
  量筒 | graduated cylinder, measuring cylinder
  培养皿 | petri dish
  移液器 移液枪 | pipette, pipettor, micropipette
  移液管 ?滴管 | glass pipette, pipet, ?pipette, ?dropper
  试剂瓶 | reagent bottle
  载玻片 | microscope slide, ?slides
  盖玻片 | coverslip, cover glass
  酒精灯 | alcohol lamp, bunsen burner
  坩埚 | crucible
  PH试纸 石蕊试纸 | ph test strip, litmus paper
  PH计 酸度计 | ph meter
  离心机 | centrifuge
  磁力搅拌器 | magnetic stirrer
  分析天平 天平 电子天平 | analytical balance, lab scale
  干燥箱 恒温干燥箱 | drying oven
  培养箱 生化培养箱 | lab incubator
  试验箱 | test chamber
  比色皿 | cuvette
  滴定管 | burette
  实验滤纸 定性滤纸 ?滤纸 | lab filter paper, ?filter paper
  密度计 比重计 | hydrometer, density meter
  移液器吸头 移液枪头 | pipette tip, pipet tip | for pipette
  试管架 | test tube rack, tube rack
  样品瓶 进样瓶 | sample vial, ?vial
  酶标板 细胞培养板 | microplate, well plate
  高压灭菌器 灭菌锅 | autoclave
  铁架台 | retort stand, lab stand
  涡旋混合器 | vortex mixer
  分光光度计 | spectrophotometer
  针头过滤器 | syringe filter
  磁力搅拌子 | stir bar
化学试剂 试剂 | chemical reagent, reagent
包装材料 包材 打包材料 包装用品 | packaging material, packing supply, shipping supply
  纸箱 纸箱子 快递箱 搬家箱 瓦楞纸箱 飞机盒 纸皮箱 打包箱 快递盒 | cardboard box, shipping box, moving box, ?carton, packing box, mailer box, corrugated box, postal box
  快递袋 快递包装袋 破坏袋 | poly mailer, mailing bag, shipping bag, ?mailer, courier bag, postage bag
  气泡袋 气泡信封 | bubble mailer, padded envelope, jiffy bag, padded mailer | or poly mailer
  气泡膜 泡泡纸 气泡纸 气柱袋 泡泡膜 | bubble wrap, air pillow
  缠绕膜 拉伸膜 打包膜 | stretch wrap, stretch film, pallet wrap
  热缩膜 收缩膜 | shrink wrap, shrink film
  珍珠棉 | packing foam, epe foam | or bubble wrap
  泡沫箱 | foam box, polystyrene box
  打包带 | packing strap, strapping band
  编织袋 蛇皮袋 麻袋 | woven sack, burlap sack
  封箱胶带 封箱胶 封箱胶纸 | packing tape, parcel tape, packaging tape, shipping tape | also adhesive tape | or clear tape
  包装填充物 | void fill, packing peanut, loose fill
  邮寄纸筒 | mailing tube, postal tube, poster tube
包装机 包装设备 | packaging machine
  打包机 捆扎机 | strapping machine
  灌装机 | filling machine
  贴标机 | labeling machine
  喷码机 打码机 | inkjet coder, date coder
搬运设备 搬运工具 | material handling equipment
  平板车 平板手推车 拉货车 搬运车 板车 | platform truck, hand truck, dolly, platform cart
  地牛 液压搬运车 托盘车 | pallet jack, pallet truck
  叉车 堆高车 | forklift
  起重葫芦 电动葫芦 手拉葫芦 倒链 吊机 | hoist, chain hoist
  升降平台 升降机 | lift table, scissor lift
  输送机 输送带 传送带 | conveyor, conveyor belt
栈板 ?卡板 叉车托盘 | shipping pallet, ?pallet
周转箱 周转筐 物流箱 | industrial crate, turnover box | or storage bin
零件盒 元件盒 螺丝盒 | parts bin, parts organizer | or storage box
捆绑带 紧绳器 | ratchet strap, tie down strap
吊装带 起重吊带 | lifting sling
脚手架 | scaffolding, scaffold
发电机 发电机组 | generator
电动机 ?电机 ?马达 | electric motor, ?motor
  步进电机 | stepper motor
  伺服电机 舵机 | servo motor, servo
泵 | industrial pump, ?pump
  水泵 抽水泵 抽水机 井泵 深井泵 | water pump, well pump
    潜水泵 污水泵 | submersible pump, sump pump | or water pump
    增压泵 | booster pump
  真空泵 | vacuum pump
  油泵 抽油泵 | oil pump, transfer pump
鼓风机 ?风机 | air blower, ?blower
轴承 | bearing, ball bearing
齿轮 链轮 | gear wheel, sprocket, ?gear
减速机 减速器 | gear reducer, gearbox
联轴器 | shaft coupling
传动带 三角带 同步带 | drive belt, v belt
直线导轨 | linear rail, linear guide
气缸 液压缸 | pneumatic cylinder, hydraulic cylinder
气动软管 ?气管 | air hose
密封圈 O型圈 油封 | o ring, gasket, oil seal
液压油 | hydraulic oil, hydraulic fluid
切削液 | cutting fluid
机床 | machine tool
  车床 | lathe
  铣床 | milling machine
  雕刻机 激光雕刻机 激光切割机 打标机 | engraving machine, laser engraver, cnc router, laser cutter
  液压机 压力机 冲床 | hydraulic press
混凝土搅拌机 水泥搅拌机 | concrete mixer, cement mixer
挖掘机 挖土机 挖机 | excavator
变频器 | variable frequency drive, vfd
可编程控制器 PLC | plc controller, programmable logic controller
电子元件 电子元器件 元器件 | electronic component
  电阻器 ?电阻 | resistor
  电容器 ?电容 电解电容 | capacitor
  电感器 ?电感 | inductor
  二极管 | diode
  三极管 晶体管 场效应管 | transistor, mosfet
  电位器 | potentiometer
  集成电路 IC芯片 | integrated circuit, ic chip
  蜂鸣器 | buzzer
  电路板 线路板 PCB板 | circuit board, pcb
  面包板 | breadboard
  杜邦线 | jumper wire
  传感器模块 ?传感器 | sensor module, ?sensor
商用设备 | commercial equipment
  自动售货机 售货机 贩卖机 | vending machine
  展示架 展架 易拉宝 | display stand, roll up banner, display rack
  灯箱 广告灯箱 发光字 广告牌 门头招牌 | light box sign, shop sign, signboard
  广告机 | digital signage
  收银台 | checkout counter
  人体模特 服装模特 模特道具 | mannequin, dress form
  取餐器 叫号器 | restaurant pager
  地磅 台秤 磅秤 计价秤 | platform scale, floor scale
  吊秤 | crane scale
  标价机 打价机 | price gun
  烤肠机 热狗机 | hot dog roller
  封杯机 | cup sealer | also heat sealer
  扒炉 铁板烧机 | commercial griddle
  小吃车 摆摊车 | food cart
橡胶管 硅胶管 乳胶管 | rubber tubing, silicone tubing
干冰 | dry ice
煤气罐 液化气罐 液化气钢瓶 煤气瓶 | propane tank, propane cylinder, lpg cylinder
煤炭 蜂窝煤 煤球 | coal, coal briquette
柴火 木柴 劈柴 | firewood, fire log
生物质颗粒 木颗粒 | wood pellet, heating pellet
融雪剂 化雪盐 | ice melt, deicing salt
弹力捆绑绳 行李绑带绳 | bungee cord, bungee strap
! 齿轮油泵 按压泵 热泵 泵头式 招牌菜 招牌款 支气管 变频电机 无刷电机 纯铜电机 | load bearing, weight bearing, fine motor, gross motor, brushless motor, heat pump
`;
