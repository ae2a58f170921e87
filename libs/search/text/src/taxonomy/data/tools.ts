/** Product types: hand, power and measuring tools, their consumables, and fasteners. Model-written; `../parse-types.ts` describes the format. */
export const TOOLS = `
工具 五金工具 维修工具 | tool
  工具套装 组合工具 工具组套 工具箱套装 五金工具套装 | tool set, tool kit
  手动工具 手工具 | hand tool
    螺丝刀 改锥 起子 螺丝批 螺丝起子 螺钉旋具 | screwdriver
      精密螺丝刀 钟表螺丝刀 | precision screwdriver | or screwdriver
    扳手 扳子 板手 士巴拿 | wrench, spanner
      活动扳手 活扳手 活口扳手 活络扳手 | adjustable wrench, adjustable spanner, crescent wrench | or wrench
      内六角扳手 六角扳手 ?内六角 六角匙 | hex key, allen key, allen wrench, hex wrench
      棘轮扳手 快速扳手 | ratchet wrench, ?ratchet, ratcheting wrench | or socket wrench
      套筒扳手 | socket wrench | or ratchet wrench, socket set
      扭力扳手 扭矩扳手 力矩扳手 | torque wrench
      管钳 管子钳 水管钳 | pipe wrench
      两用扳手 开口扳手 梅花扳手 呆扳手 | combination wrench, open end wrench, box wrench | or wrench
    钳子 钳 手钳 | pliers, plier
      老虎钳 钢丝钳 | combination pliers, lineman pliers | or pliers
      尖嘴钳 尖口钳 | needle nose pliers, long nose pliers
      斜口钳 斜嘴钳 水口钳 剪线钳 | diagonal pliers, wire cutter, side cutter, flush cutter
      剥线钳 剥线器 | wire stripper
      压线钳 网线钳 压接钳 端子钳 | crimping tool, crimper
      大力钳 | locking pliers, vise grip
      断线钳 钢筋剪 | bolt cutter
      水泵钳 鲤鱼钳 | water pump pliers, slip joint pliers, groove joint pliers | or pliers
      卡簧钳 | snap ring pliers, circlip pliers
    锤子 锤 榔头 铁锤 手锤 | hammer
      羊角锤 | claw hammer | or hammer
      橡胶锤 橡皮锤 皮锤 | rubber mallet, ?mallet
      大锤 八角锤 | sledgehammer
    斧头 斧子 斧 手斧 劈柴斧 | axe, hatchet, ?ax
    凿子 錾子 木工凿 | chisel
    锉刀 钢锉 什锦锉 | hand file, needle file, metal file, rasp
    木工刨 刨子 手刨 | hand plane, block plane
    撬棍 撬棒 撬杠 起钉器 | crowbar, pry bar, nail puller
    台钳 台虎钳 虎钳 平口钳 | bench vise, vise, ?vice
    木工夹 F夹 G字夹 快速夹 | woodworking clamp, bar clamp, c clamp, ?clamp
    铁皮剪 航空剪 | tin snips, aviation snips
    玻璃刀 | glass cutter
    割管器 管子割刀 切管器 | pipe cutter, tube cutter
    油灰刀 腻子刀 批灰刀 灰刀 | putty knife, paint scraper
    抹泥刀 抹子 瓦刀 泥刀 | masonry trowel, plastering trowel, ?trowel
    电工刀 | electrician knife
    拉铆枪 铆钉枪 拉钉枪 | rivet gun, riveter
    黄油枪 | grease gun
    玻璃胶枪 打胶枪 美缝枪 | caulking gun, caulk gun
    钢丝刷 铜丝刷 | wire brush
    拉马 拉拔器 | gear puller, bearing puller
    码钉枪 手动钉枪 | staple gun | or nail gun
    磁性拾取器 捡拾器 | magnetic pickup tool
    断丝取出器 螺丝取出器 | screw extractor
    中心冲 样冲 皮带冲 | center punch, nail set
  锯子 锯 | saw
    手锯 手板锯 木工锯 折叠锯 | hand saw, pruning saw, folding saw | or saw
    钢锯 钢锯架 | hacksaw | or hand saw
    电锯 | power saw, electric saw | also power tool
      电圆锯 圆锯 圆盘锯 | circular saw | or power saw
      曲线锯 | jigsaw, scroll saw
      往复锯 马刀锯 | reciprocating saw, ~sawzall
      台锯 推台锯 | table saw
      斜切锯 锯铝机 | miter saw, mitre saw
      带锯 带锯机 | band saw
    链锯 油锯 电链锯 伐木锯 | chainsaw | also power tool, power saw | or power saw
  电动工具 | power tool
    电钻 手电钻 手枪钻 充电钻 锂电钻 电转 手钻 电动钻 手电转 | power drill, drill, drill driver, electric drill
      冲击钻 | hammer drill, impact drill | or power drill
      台钻 钻床 | drill press
      水钻机 水钻打孔机 | core drill
    电锤 | rotary hammer | or hammer drill
    电镐 风镐 | demolition hammer, jackhammer
    电动螺丝刀 电批 电动起子 起子机 电动螺丝批 电改锥 | electric screwdriver, cordless screwdriver, power screwdriver | also screwdriver | or power drill
    电动扳手 冲击扳手 风炮 | impact wrench | also wrench
    角磨机 角向磨光机 磨光机 手磨机 手砂轮 角磨 | angle grinder
    砂轮机 | bench grinder
    砂光机 打磨机 砂纸机 砂带机 | sander, orbital sander, belt sander
    抛光机 打蜡机 封釉机 | polishing machine, polisher, car buffer
    电磨 电磨机 雕刻笔 | rotary tool, die grinder, engraving pen
    切割机 云石机 石材切割机 | cut-off machine, tile saw, chop saw | or angle grinder
    开槽机 | wall chaser
    修边机 电木铣 | wood router, trim router, plunge router, ?router
    电刨 压刨 | electric planer, planer
    万用宝 多功能摆动铲 | oscillating tool
    热风枪 烤枪 | heat gun, hot air gun
    热熔胶枪 胶枪 热熔枪 热胶枪 热熔胶抢 | glue gun, hot glue gun
    钉枪 射钉枪 气钉枪 打钉枪 | nail gun, nailer
    喷漆枪 喷涂机 ?喷枪 | paint sprayer, spray gun
    冲击起子 冲击起子机 | impact driver | or electric screwdriver, power drill
  空压机 空气压缩机 ?气泵 | air compressor
  焊机 电焊机 氩弧焊机 二保焊机 点焊机 | welding machine, welder
  电烙铁 烙铁 焊台 电焊笔 电洛铁 | soldering iron, soldering station
  吸锡器 吸锡枪 | desoldering pump, solder sucker
  焊枪 焊炬 割炬 | welding torch, cutting torch
  测量工具 量具 测量仪器 | measuring tool
    卷尺 钢卷尺 皮尺 ?米尺 软尺 盒尺 拉尺 | tape measure, measuring tape
    卡尺 游标卡尺 数显卡尺 | caliper, vernier caliper, calliper
    千分尺 螺旋测微器 | micrometer | or caliper
    百分表 千分表 | dial indicator, dial gauge
    塞尺 | feeler gauge
    角尺 直角尺 拐尺 | try square, carpenter square, speed square
    水平尺 | spirit level, bubble level, ?level | or laser level
    水平仪 激光水平仪 投线仪 | laser level | or spirit level
    测距仪 激光测距仪 激光尺 量房仪 | laser measure, laser distance meter, ?rangefinder
    墨斗 | chalk line
    万用表 万能表 多用表 | multimeter
    钳形表 钳流表 | clamp meter | or multimeter
    测电笔 电笔 试电笔 验电笔 | voltage tester, test pen
    寻线仪 测线仪 网线测试仪 | cable tester, wire tracer
    示波器 | oscilloscope
    测温枪 红外测温仪 测温仪 | temperature gun, laser thermometer
    热成像仪 热像仪 | thermal imager, thermal camera
    墙体探测仪 | stud finder, wall scanner
    金属探测器 金属探测仪 | metal detector
    分贝仪 噪音计 噪声计 | sound level meter, decibel meter
    风速仪 风速计 | anemometer
    压力表 | pressure gauge
    水质检测笔 TDS笔 水质检测仪 | water tester, tds meter
    工业内窥镜 管道内窥镜 内窥镜 | borescope, inspection camera, endoscope
    漆膜仪 涂层测厚仪 测厚仪 | thickness gauge, paint thickness meter
    水分仪 水分测定仪 | moisture meter
    兆欧表 摇表 绝缘电阻测试仪 | insulation tester, megohmmeter
工具箱 五金箱 | toolbox, tool chest, tool case | or tool bag
工具包 工具袋 电工包 工具腰包 | tool bag, tool belt, tool pouch | or toolbox
工具车 工具柜 | tool cart, tool cabinet
工作台 钳工台 木工桌 | workbench
梯子 梯 | ladder
  人字梯 折叠梯 家用梯 | step ladder, folding ladder | or ladder
  伸缩梯 升降梯 | telescopic ladder, extension ladder | or ladder
钻头 钻咀 钻花 麻花钻 | drill bit, twist drill | for power drill
  开孔器 | hole saw
批头 批嘴 螺丝刀头 | screwdriver bit, driver bit | for screwdriver
套筒头 ?套筒 | socket set, impact socket, ?socket | for wrench | or socket wrench
锯片 锯条 | saw blade | for saw
切割片 | cutting disc, cut-off wheel | for angle grinder
砂轮 砂轮片 磨片 百叶轮 | grinding wheel, grinding disc, flap disc
砂纸 砂布 水砂纸 砂带 | sandpaper, sanding disc, sanding belt
铣刀 | milling cutter, end mill, router bit
丝锥 丝攻 板牙 | thread tap, tap and die
焊条 焊丝 | welding rod, welding wire | for welding machine
焊锡 焊锡丝 锡丝 锡膏 | solder, solder wire, solder paste
助焊剂 焊锡膏 焊膏 | soldering flux, ?flux
热熔胶棒 热熔胶条 热熔胶 | hot glue stick, hot melt glue | for glue gun
五金件 五金配件 ?五金 | hardware fitting, ?hardware
  紧固件 标准件 | fastener
    螺丝 螺钉 螺丝钉 | screw
      自攻螺丝 自攻钉 自攻丝 木螺丝 | self-tapping screw, wood screw, drywall screw | or screw
      膨胀螺丝 膨胀螺栓 | expansion bolt, anchor bolt, ?anchor, concrete anchor
      螺栓 ?螺杆 | bolt, threaded rod
        马车螺栓 | carriage bolt
      六角木螺钉 | lag screw, lag bolt
    螺母 螺帽 螺丝帽 | hex nut, lock nut, wing nut, ?nut
    垫圈 ?垫片 平垫 弹垫 | flat washer, spring washer, ?washer, shim
    钉子 铁钉 钢钉 水泥钉 圆钉 | steel nail, concrete nail, brad nail, ?nail
    铆钉 拉钉 拉铆钉 | blind rivet, ?rivet
    膨胀管 胀塞 胀管 | wall plug, wall anchor, drywall anchor | or expansion bolt
    卡簧 挡圈 | circlip, retaining ring
    喉箍 卡箍 管箍 管卡 | hose clamp, pipe clamp, hose clip
    扎带 尼龙扎带 束线带 扎线带 捆扎带 | cable tie, zip tie
  合页 ?铰链 荷叶铰链 | hinge
  抽屉滑轨 抽屉轨道 ?滑轨 | drawer slide, drawer runner
  柜门拉手 柜门把手 抽屉把手 抽屉拉手 衣柜拉手 拉手 | cabinet handle, drawer pull, cabinet knob, cabinet pull, drawer knob, bar pull
  角码 角铁 | corner brace, angle bracket
  脚轮 ?万向轮 | caster, caster wheel, castor wheel
  滑轮 | pulley
  气撑 气弹簧 液压杆 | gas strut, gas spring
  压缩弹簧 拉簧 压簧 扭簧 ?弹簧 | coil spring, compression spring, extension spring
  铁链 铁链子 起重链条 | steel chain, ?chain
  卸扣 吊环螺丝 | shackle, eye bolt
铁丝 ?钢丝 扎丝 | iron wire, steel wire
钢丝绳 | wire rope, steel cable
磁铁 吸铁石 ?磁石 ?强磁 钕磁铁 | magnet, neodymium magnet
防锈剂 除锈剂 松动剂 ~WD40 | rust remover, penetrating oil
润滑脂 黄油润滑脂 锂基脂 | lubricating grease, ?grease
锯木架 | sawhorse | also tool
层板托 隔板托 层板支架 | shelf bracket, shelf support | also hardware fitting
托梁连接件 | joist hanger, hurricane tie | also hardware fitting
挂衣杆 衣柜挂杆 衣通 | closet rod, wardrobe rail | also hardware fitting
钥匙坯 钥匙胚 ?钥匙 | key blank
! 电梯 楼梯 阶梯 扶梯 云梯 拉锯 实锤 石锤 交通工具 免工具 免螺丝 免钉 开天斧 无需工具 送工具 赠工具 | tool free, no drill, no drilling, screw on, screw top, screw cap, screw back, lightning bolt, as seen, arm and hammer, no tools required, tools included
`;
