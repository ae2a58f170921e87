/** Product types: electrical, plumbing and bathroom fittings, doors, locks, paint and building materials. Model-written; `../parse-types.ts` describes the format. */
export const BUILDING = `
电工电料 电料 电工器材 电工用品 电气配件 | electrical supply, electrical fitting
  插座 电源插座 | power socket, electrical outlet, power outlet, ?socket, ?outlet
    墙壁插座 墙插 插座面板 五孔插座 | wall socket, wall outlet, receptacle | also switches and sockets | or power socket
    插线板 插排 排插 接线板 拖线板 插板 拖板 电插板 排插板 插座板 多孔插座 | power strip, extension lead, surge protector, extension socket, power bar, power board, multi plug, extension board | or extension cord
    智能插座 定时插座 | smart plug, smart socket, outlet timer
    地插 地面插座 | floor socket
    轨道插座 | track socket
  电源延长线 | extension cord | or power strip
  电缆盘 线盘 | cable reel, cord reel | or power strip
  电源插头 ?插头 | power plug, electrical plug, ?plug
  电源开关 ?开关 | electrical switch, ?switch
    墙壁开关 开关面板 电灯开关 灯开关 | light switch, wall switch, rocker switch, toggle switch | also switches and sockets
    调光开关 调光器 | dimmer switch, ?dimmer
    按钮开关 船型开关 微动开关 | push button switch, micro switch
  断路器 空气开关 空开 | circuit breaker, ?breaker
    漏电保护器 漏保 漏电开关 | residual current device, rcd, gfci | or circuit breaker
  配电箱 强电箱 弱电箱 电表箱 | distribution box, breaker box, consumer unit, load center, electrical panel, breaker panel
  接线盒 暗盒 线盒 | junction box, electrical box
  电线 电缆 电缆线 铜芯线 护套线 | electrical wire, electric wire, electrical cable, ?wire, ~romex
  接线端子 接线器 端子排 并线器 | wire connector, terminal block, wire nut
  线槽 穿线管 线管 走线槽 | cable trunking, conduit, cable raceway
  热缩管 | heat shrink tubing, heat shrink
  电工胶带 绝缘胶带 电工胶布 绝缘胶布 电胶布 | electrical tape, insulating tape
  保险丝 熔断器 保险管 | fuse
  电表 电能表 电度表 | electricity meter, energy meter
  变压器 | voltage transformer, voltage converter, ?transformer
  稳压器 | voltage stabilizer, voltage regulator
  逆变器 | power inverter, ?inverter
  开关电源 | switching power supply
  继电器 | relay
  接触器 交流接触器 | contactor
  开关插座 | switches and sockets
  空白面板 开关盖板 | wall plate, switch plate, outlet cover plate
太阳能板 太阳能电池板 光伏板 | solar panel
温控器 地暖温控器 ?恒温器 | thermostat
门铃 | doorbell, door chime
门镜 ?猫眼 | door viewer, peephole
门禁 门禁机 门禁系统 | access control system, door entry system
报警器 警报器 | safety alarm, ?alarm
  烟雾报警器 烟感 烟感器 火灾报警器 | smoke detector, smoke alarm, fire alarm
  燃气报警器 煤气报警器 天然气报警器 | gas detector, gas alarm
  一氧化碳报警器 | carbon monoxide detector, carbon monoxide alarm
卫浴洁具 洁具 ?卫浴 卫生洁具 卫浴五金 | bathroom fixture, sanitary ware, bathroom fitting
  马桶 坐便器 座便器 抽水马桶 座厕 | toilet, toilet bowl
    智能马桶 智能坐便器 | smart toilet, bidet toilet | or bidet seat
  蹲便器 蹲坑 蹲厕 | squat toilet
  小便器 小便池 小便斗 | urinal
  妇洗器 净身器 马桶喷枪 | bidet, bidet sprayer | or bidet seat
  浴缸 | bathtub, bath tub, ?tub
  淋浴房 淋浴隔断 浴屏 | shower enclosure, shower door, shower screen
  花洒 淋浴器 淋浴花洒 淋浴喷头 莲蓬头 花洒喷头 花洒套装 淋浴头 沐浴喷头 | shower head, shower set, shower system, ?shower, handheld shower
  洗手盆 洗脸盆 台盆 面盆 洗手池 洗面盆 | bathroom sink, wash basin, ?basin | also sink | or bathroom vanity
  浴室柜 洗漱台 卫浴柜 洗手台 | bathroom vanity, bathroom cabinet, vanity unit, bath vanity, ?vanity
  拖把池 墩布池 | mop sink | also sink
  镜柜 浴室镜柜 | medicine cabinet, mirror cabinet
  淋浴底盘 淋浴盆 | shower pan, shower base, shower tray
  浴缸围板 | tub surround, shower surround
水槽 ?水池 | sink
  洗菜盆 厨房水槽 洗碗池 洗菜池 洗碗槽 | kitchen sink | or sink
  洗衣池 洗衣槽 | utility sink, laundry sink, laundry tub
水龙头 ?龙头 水嘴 水喉 | faucet, ?tap, mixer tap, water tap, kitchen tap, basin tap
  户外水龙头 | hose bib, spigot, sillcock, outdoor faucet
起泡器 防溅头 水龙头延伸器 | faucet aerator, faucet extender, ?aerator | for faucet
马桶盖 马桶盖板 坐便盖 厕板 | toilet seat, toilet lid | for toilet
  智能马桶盖 洁身器 智能坐便盖 | bidet seat, bidet toilet seat, ~washlet
马桶水箱 冲水箱 | toilet tank, cistern | for toilet
花洒软管 淋浴软管 花洒管 | shower hose | for shower head
浴室扶手 安全扶手 马桶扶手 | grab bar, grab rail
水暖配件 水暖管件 水暖 | plumbing supply, ?plumbing
  地漏 | floor drain, shower drain
  下水器 下水管 排水管 | sink drain, drain pipe, drain hose, p trap, pop up drain
  水管 给水管 PPR管 PVC管 | water pipe, pvc pipe, pex pipe, ?pipe, ?pex, pex tubing, cpvc pipe
    铜管 紫铜管 | copper pipe, copper tubing
  进水管 进水软管 上水管 | water supply line, inlet hose, supply line
  管件 水管接头 管接头 弯头 ?三通 | pipe fitting, hose fitting, pipe connector, pipe elbow, pvc elbow, pvc fitting, pex fitting, push fit fitting, ~sharkbite
    补芯 补心接头 | pipe bushing, ?bushing
    直通接头 直接头 | pipe coupling, ?coupling, pvc coupling
  阀门 阀 | valve
    角阀 三角阀 八字阀 | angle valve, shut-off valve
    球阀 | ball valve
    止回阀 止逆阀 单向阀 | check valve
    电磁阀 | solenoid valve
    减压阀 | pressure regulator
    混水阀 | mixing valve, shower valve
  生料带 生胶带 | thread seal tape, ptfe tape, teflon tape, plumber tape
  水表 | water meter
  花洒臂 花洒弯管 | shower arm | for shower head
  花洒支架 花洒座 | shower head holder | for shower head
  浴缸出水嘴 | tub spout
  阀芯 水龙头阀芯 | faucet cartridge, faucet stem | for faucet
  马桶配件 | toilet part, toilet repair kit | for toilet
    马桶密封圈 马桶法兰圈 | wax ring, toilet seal
    马桶法兰 | toilet flange, closet flange
    马桶进水阀 | fill valve, toilet fill valve
    马桶排水阀 马桶拍盖 | toilet flapper, ?flapper, flush valve
  膨胀罐 压力罐 | expansion tank, pressure tank
  PVC胶水 管道胶 | pvc cement, pvc glue
燃气管 煤气管 天然气管 | gas hose
暖气片 ?散热片 | heating radiator, ?radiator
地暖 电地暖 | underfloor heating
锁具 锁 ?锁头 | lock
  门锁 房门锁 防盗门锁 | door lock, deadbolt
    智能门锁 智能锁 指纹锁 电子锁 电子门锁 | smart lock, fingerprint lock, keypad lock
  挂锁 | padlock | or combination lock
  密码锁 | combination lock | or padlock
  抽屉锁 柜锁 柜门锁 | drawer lock, cabinet lock, cam lock
  窗锁 窗户锁 窗户限位器 | window lock
锁芯 | lock cylinder | for door lock
门把手 门拉手 门执手 | door handle, door knob, door lever
插销 门栓 门闩 门扣 | door latch, barrel bolt, hasp, ?latch
门吸 门挡 门碰 门阻 | door stop, door stopper
闭门器 | door closer
密封条 门缝条 门窗密封条 门底挡风条 | weather stripping, weatherstrip, seal strip, draft stopper, door sweep
房门 ?门 | house door, ?door, prehung door, door slab
  防盗门 入户门 进户门 | security door, entry door, front door, exterior door
  室内门 木门 卧室门 | interior door
  推拉门 移门 谷仓门 | sliding door, barn door
  折叠门 | folding door, bifold door, accordion door
  卷帘门 卷闸门 车库门 | roller door, garage door
  纱门 | screen door
  防风门 | storm door
  阳台门 庭院移门 | patio door
窗户 ?窗 门窗 断桥铝窗 | house window, ?window
  屋顶天窗 | skylight, roof window
纱窗 窗纱网 防蚊纱窗 | window screen, fly screen, screen roll
雨棚 遮阳棚 遮阳篷 雨搭 | awning, door canopy
栏杆 ?护栏 楼梯扶手 | railing, handrail, guardrail
建材 建筑材料 装修材料 家装建材 装修建材 家装主材 装饰材料 | building material, building supply, construction material, home improvement
  瓷砖 磁砖 ?砖 瓷砖片 | tile, ceramic tile, porcelain tile
    地砖 地板砖 | floor tile | or tile
    墙砖 瓷片 | wall tile | or tile
    厨房挡水墙砖 | backsplash, backsplash tile
  地板 | flooring, floorboard
    木地板 实木地板 复合地板 强化地板 | wood flooring, hardwood flooring, laminate flooring | or flooring
    地板革 地板贴 地胶 塑胶地板 石塑地板 | vinyl flooring, linoleum, floor sticker, vinyl plank, vinyl plank flooring, lvp, vinyl tile
    户外地板 塑木地板 防腐木地板 | decking, deck board, deck tile
  踢脚线 地脚线 踢脚板 | baseboard, skirting board
  装饰线条 收边条 压条 石膏线 | trim molding, edge trim, moulding, ?molding
    顶角线 阴角线 | crown molding, crown moulding, cornice
    圆角压条 | quarter round, shoe molding
    门套线 门套 窗套 | door casing, window casing, door trim, ?casing
    过门条 地板压条 | transition strip, t-molding
  墙纸 壁纸 墙布 壁布 | wallpaper, wall covering | or wall sticker, contact paper
  墙板 护墙板 集成墙板 | wall panel, beadboard, wainscoting, shiplap, wall paneling
  吊顶 集成吊顶 铝扣板 ?天花板 | ceiling panel, ceiling tile
  板材 | building board
    木板 木板材 ?实木板 | wood board, wood plank | or plywood, lumber
    胶合板 ?多层板 三合板 | plywood | or wood board
    石膏板 | drywall, plasterboard, ~sheetrock, gypsum board, wallboard
    亚克力板 有机玻璃板 | acrylic sheet, plexiglass
    阳光板 耐力板 | polycarbonate sheet
    欧松板 定向刨花板 | osb, oriented strand board, osb sheathing | or plywood
    密度板 中纤板 | mdf board, ?mdf, fiberboard, hardboard
    刨花板 颗粒板 | particle board, chipboard
    水泥板 硅酸钙板 | cement board, backer board, ~hardiebacker, ~durock
  木料 ?木材 木方 木条 | lumber, ?timber
    龙骨木方 木龙骨 | framing lumber, framing stud, wall stud
    圆木棒 木榫 | dowel, dowel rod
  钢材 ?钢板 ?钢管 角钢 钢筋 | steel stock, steel plate, steel pipe, rebar
  铝型材 | aluminum extrusion, aluminium profile
  水泥砂浆 ?水泥 白水泥 混凝土 | cement, ?concrete, ?mortar, concrete mix, mortar mix
  砖头 红砖 耐火砖 | masonry brick, ?brick
  屋面瓦 瓦片 彩钢瓦 树脂瓦 | roof tile, roofing sheet, shingle, roof panel
  腻子 腻子粉 补墙膏 墙面修补膏 | wall putty, spackle, wall filler
  隔音棉 吸音棉 吸音板 隔音板 | acoustic panel, acoustic foam, soundproofing foam
  保温棉 隔热棉 保温板 岩棉 | thermal insulation, ?insulation
    挤塑板 泡沫保温板 | foam board insulation, ?foam board, rigid insulation
    保温管 水管保温棉 | pipe insulation
  防水卷材 | waterproofing membrane
  嵌缝石膏 嵌缝膏 | joint compound, drywall mud, drywall compound | or wall putty
  接缝纸带 嵌缝带 | drywall tape, joint tape
  阳角条 阴阳角条 | corner bead
  防潮膜 隔汽膜 | vapor barrier, house wrap
  泛水板 | roof flashing, ?flashing, drip edge
  檐沟 天沟 雨水槽 | rain gutter, ?gutter
  落水管 雨水管 | downspout, downpipe
  天沟防叶网 | gutter guard | for rain gutter
  外墙挂板 | siding, vinyl siding
  檐底板 | soffit
  屋顶通风器 屋顶风帽 | roof vent, ridge vent
  空心砖 混凝土砌块 | cinder block, concrete block
  铺路砖 透水砖 汀步石 | paver, paving stone, stepping stone
  石子 碎石 鹅卵石 | gravel, pea gravel, landscape rock
  沙子 黄沙 河沙 | building sand, ?sand
  石灰 生石灰 熟石灰 | hydrated lime, quicklime
  外墙灰泥 | stucco
  沥青修补料 冷补沥青 | driveway sealer, asphalt patch
  地板垫层 地板防潮垫 | underlayment, underlay, carpet pad
  瓷砖十字卡 瓷砖找平器 | tile spacer, tile leveler
  橱柜台面 ?台面 | kitchen countertop, ?countertop, worktop
  浴室柜台面 | vanity top
  门槛石 过门石 | door threshold, ?threshold
  木器修补膏 木器腻子 | wood filler, wood putty
  楼梯立柱 栏杆柱 | baluster, newel post
涂料 油漆 漆 | paint | also building material
  墙面漆 乳胶漆 墙漆 内墙漆 外墙漆 | wall paint, emulsion paint, latex paint
  木器漆 木漆 清漆 | wood paint, varnish, wood stain, ?polyurethane
  防锈漆 | anti-rust paint
  地坪漆 地板漆 | floor paint
  自喷漆 手喷漆 ?喷漆 | spray paint
  底漆 | paint primer, ?primer
  防水涂料 防水漆 | waterproof coating
  屋顶涂料 | roof coating
木蜡油 桐油 | wood oil, tung oil
稀释剂 天那水 香蕉水 松节水 | paint thinner
脱漆剂 除漆剂 | paint stripper, paint remover
滚筒刷 油漆滚筒 | paint roller | or decorating brush
油漆刷 漆刷 涂料刷 | decorating brush, paint brush, sash brush
密封胶 | sealant, caulk | also building material
  玻璃胶 硅酮胶 | silicone sealant | or sealant
  发泡胶 泡沫填缝剂 | expanding foam, spray foam
美缝剂 填缝剂 勾缝剂 | grout, tile grout | also building material
建筑胶 结构胶 免钉胶 | construction adhesive | also building material
瓷砖胶 瓷砖粘结剂 | tile adhesive, thinset, thinset mortar | also building material
木工胶 | wood glue | or white glue
环氧胶 AB胶 环氧树脂胶 | epoxy adhesive, ?epoxy, epoxy glue
螺纹胶 螺丝胶 厌氧胶 | threadlocker
防水胶带 丁基胶带 补漏胶带 | butyl tape, leak repair tape
布基胶带 大力胶带 | duct tape, gaffer tape
车库开门机 开门机 | garage door opener, gate opener
门踢板 | kick plate
百叶窗板 | window shutter, exterior shutter
通风管 风管 | air duct, ?duct, ductwork
通风口 出风口格栅 | vent cover, floor register, ?air vent, return air grille
壁炉 真火壁炉 | fireplace
柴火炉 柴火灶 | wood stove, wood burning stove, pellet stove
油漆托盘 涂料托盘 | paint tray, roller tray
装修保护膜 油漆防护布 | drop cloth
美纹纸 美纹纸胶带 美纹胶带 | painters tape, masking tape
门禁卡 门禁扣 | access card, rfid key fob
! 解锁 连锁 封锁 闭锁 童锁 上锁 开锁 自锁 反锁 热门 冷门 入门 上门 出门 部门 专门 澳门 厦门 江门 荆门 快门 油门 窍门 开门 对开门 单门 双门 三门 四门 多门 十字门 法式门 柜门 同门 天窗 车窗 橱窗 飘窗 视窗 开窗 弹窗 烤漆 钢琴漆 掉漆 免漆 无漆 搬砖 行业龙头 水泥灰 免插电 | next door, french door, double door, lock in, child lock, caps lock, twist lock, plug in, plug and play, on tap, paint by number
! 利乐砖 台面式
`;
