/** Product types: fitness, ball games, camping, fishing, swimming, cycling and other sports. Model-written; `../parse-types.ts` describes the format. */
export const SPORTS = `
运动器材 体育用品 运动用品 体育器材 运动装备 运动户外 户外运动用品 体育器械 | sports equipment, sporting goods, sports gear
  健身器材 健身器械 健身器 健身用品 锻炼器材 健身装备 运动器械 | fitness equipment, exercise equipment, gym equipment, workout equipment, exercise machine, fitness gear
    跑步机 | treadmill, running machine
      走步机 漫步机 | walking pad, under desk treadmill | or treadmill
    动感单车 健身车 健身单车 室内单车 | exercise bike, spin bike, stationary bike, indoor cycling bike, recumbent bike, exercise bicycle, stationary bicycle, recumbent bicycle
    椭圆机 椭圆仪 | elliptical machine, elliptical, elliptical trainer, cross trainer
    划船机 划船器 | rowing machine, rower
    踏步机 登山机 爬楼机 | stair stepper, stair climber, ?stepper
    甩脂机 抖抖机 | vibration plate, vibration platform
    综合训练器 史密斯机 龙门架 | home gym, smith machine, multi gym
    深蹲架 卧推架 杠铃架 | squat rack, power rack, power cage
    哑铃凳 健身凳 卧推凳 健身椅 | weight bench, workout bench
    仰卧板 仰卧起坐板 仰卧起坐辅助器 收腹机 | sit up bench, ab machine, sit up bar
    哑铃 | dumbbell, dumbell, hand weight, ?weights
    杠铃 杠铃杆 | barbell, curl bar
    杠铃片 哑铃片 | weight plate, bumper plate
    壶铃 | kettlebell
    药球 实心球 | medicine ball, slam ball
    单杠 引体向上器 引体向上杆 | pull up bar, chin up bar
    双杠 | dip bar, parallel bars, dip station
    俯卧撑支架 俯卧撑板 | push up bar, push up board
    健腹轮 腹肌轮 卷腹轮 | ab roller, ab wheel
    弹力带 阻力带 拉力带 拉力绳 弹力绳 翘臀圈 | resistance band, exercise band, workout band, booty band
    拉力器 扩胸器 脚蹬拉力器 | chest expander, pedal puller | or resistance band
    臂力器 臂力棒 | power twister, arm exerciser
    握力器 握力圈 指力器 | grip strengthener, hand gripper, grip trainer
    腕力球 腕力器 | wrist ball, gyro ball | or grip strengthener
    跳绳 | jump rope, skipping rope
    战绳 | battle rope
    呼啦圈 | hula hoop
    负重沙袋 绑腿沙袋 沙袋绑腿 | ankle weight, wrist weight
    负重背心 负重马甲 | weighted vest
    健身踏板 韵律踏板 | aerobic step, step platform
    平衡板 平衡垫 波速球 | balance board, wobble board, balance trainer
    扭腰盘 扭腰机 | waist twister, twist board
    倒立机 倒立凳 | inversion table
    拉筋板 | slant board, calf stretcher
    蹦床 蹦蹦床 跳跳床 弹跳床 | trampoline, rebounder
    泡沫轴 瑜伽柱 | foam roller
    筋膜球 花生球 按摩球 | massage ball | or foam roller
    体操垫 运动垫 健身垫 跳绳垫 | exercise mat, gym mat, gymnastics mat, workout mat | or yoga mat
    瑜伽用品 瑜伽器材 | yoga equipment, yoga accessory
      瑜伽垫 瑜珈垫 | yoga mat | also exercise mat | or exercise mat
      瑜伽球 健身球 普拉提球 | exercise ball, yoga ball, stability ball, swiss ball
      瑜伽砖 | yoga block, yoga brick
      瑜伽带 伸展带 拉伸带 | yoga strap, stretching strap | or resistance band
      瑜伽轮 | yoga wheel
      普拉提圈 瑜伽圈 瑜伽环 | pilates ring, yoga ring
      普拉提床 核心床 | pilates reformer
      瑜伽铺巾 | yoga towel
  运动护具 护具 运动防护 | sports protective gear, protective pad, sports brace
    护膝 髌骨带 膝盖护具 | knee brace, knee pad, knee sleeve, knee support
    护腕 运动腕带 | wrist brace, wrist wrap, wrist support, wrist guard, sweatband
    护肘 | elbow brace, elbow pad, elbow sleeve
    护踝 护脚踝 | ankle brace, ankle support
    护腰带 健身腰带 举重腰带 ?护腰 | weight lifting belt, waist support, lifting belt
    护肩带 ?护肩 | shoulder brace, shoulder support
    护腿板 护胫 护小腿 | shin guard, shin pad, calf sleeve
    护齿 运动牙套 | sports mouthguard, gum shield, mouthguard
    肌内效贴 肌贴 肌肉贴 运动绷带 | kinesiology tape, athletic tape, sports tape
    助力带 硬拉助力带 | lifting strap
  球类 ?球 | sports ball, ?ball
    篮球 | basketball
    足球 | soccer ball, football
    排球 气排球 | volleyball
    羽毛球 羽球 | shuttlecock, badminton shuttlecock, badminton birdie, ?badminton
    乒乓球 兵乓球 | table tennis ball, ping pong ball, ?ping pong, ?table tennis
    网球 | tennis ball, ?tennis
    棒球 | baseball
    垒球 | softball
    橄榄球 美式足球 | rugby ball, american football, ?football
    高尔夫球 | golf ball
    保龄球 | bowling ball
    匹克球 | pickleball, pickleball ball
    台球 桌球 | billiard ball, pool ball, snooker ball
    板球 | cricket ball
  球拍 | racket, racquet
    羽毛球拍 羽拍 羽球拍 | badminton racket, badminton racquet
    乒乓球拍 乒乓拍 兵乓球拍 乒乓球板 | table tennis paddle, ping pong paddle, table tennis bat, table tennis racket
    网球拍 | tennis racket, tennis racquet
    匹克球拍 | pickleball paddle
    壁球拍 | squash racket
  球拍线 羽毛球线 网球线 羽线 | racket string, tennis string, badminton string | for racket
  手胶 吸汗带 | overgrip, racket grip | for racket
  乒乓球胶皮 套胶 | table tennis rubber | for table tennis paddle
  球拍包 羽毛球包 网球包 拍套 | racket bag, tennis bag, badminton bag | for racket
  球网 羽毛球网 排球网 网球网 乒乓球网 | sports net, volleyball net, badminton net, tennis net
  乒乓球桌 乒乓球台 | table tennis table, ping pong table
  发球机 | ball machine, pitching machine
  网球训练器 | tennis trainer
  篮球架 篮球框 篮筐 篮框 ?篮板 | basketball hoop, basketball goal, basketball stand, backboard
  足球门 球门 | soccer goal, football goal, soccer net
  守门员手套 门将手套 | goalkeeper glove, goalie glove
  棒球棒 棒球棍 球棒 | baseball bat, softball bat, ?bat
  棒球手套 | baseball glove, baseball mitt, softball glove, batting glove
  球针 气针 | ball pump needle, inflation needle
  标志桶 标志盘 标志碟 | training cone, agility cone
  敏捷梯 绳梯 | agility ladder
  记分牌 计分牌 | scoreboard
  口哨 哨子 | whistle
  秒表 | stopwatch
  计步器 | pedometer, step counter
  高尔夫用品 高尔夫装备 | golf equipment, golf accessory
    高尔夫球杆 高尔夫杆 高球杆 ?推杆 ?铁杆 ?挖起杆 | golf club, putter, golf driver, golf iron, golf wedge, fairway wood, sand wedge, pitching wedge, lob wedge, ?driver, ?wedge, ?irons, ?club
    高尔夫球包 高尔夫包 | golf bag
    高尔夫球钉 高尔夫球托 | golf tee
    高尔夫手套 | golf glove
    高尔夫练习垫 推杆练习器 高尔夫打击垫 | golf mat, putting mat, putting green
    高尔夫握把 | golf grip | for golf club
    高尔夫杆套 杆头套 | golf head cover, ?headcover, putter cover | for golf club
    高尔夫球包车 | golf trolley, golf push cart
    果岭叉 | divot tool, pitch mark repairer
    高尔夫球标 | golf ball marker, ball marker
  台球桌 桌球台 ?球桌 | pool table, billiard table, snooker table
  台球杆 桌球杆 | pool cue, cue stick, billiard cue, snooker cue
  曲棍球杆 冰球杆 | hockey stick
  飞镖 | dart
  飞镖盘 飞镖靶 | dartboard
  飞盘 | flying disc, frisbee, disc golf disc
  毽子 毽球 | jianzi, kick shuttlecock
  空竹 | diabolo
  弓箭 射箭器材 反曲弓 复合弓 | archery bow, recurve bow, compound bow, bow and arrow
  箭支 箭矢 | archery arrow, ?arrow
  箭靶 靶纸 靶子 | archery target, shooting target
  弹弓 | slingshot
  搏击用品 武术用品 拳击用品 | martial arts equipment, boxing equipment
    拳击手套 拳套 | boxing glove, mma glove
    拳击沙袋 ?沙包 沙袋 不倒翁沙袋 | punching bag, punch bag, heavy bag
    速度球 拳击球 | speed bag, reflex ball
    拳靶 手靶 脚靶 | focus mitt, kick pad, punching mitt
    拳击绷带 缠手带 | hand wrap
    双节棍 双截棍 | nunchaku, nunchuck
    太极剑 武术剑 | tai chi sword
  滑板 双翘板 陆冲板 | skateboard, longboard, surfskate, penny board
  滑板车 | kick scooter, scooter
  轮滑鞋 溜冰鞋 旱冰鞋 直排轮 滑轮鞋 滚轴溜冰鞋 | roller skate, inline skate, rollerblade, ?skates
  冰鞋 冰刀鞋 滑冰鞋 | ice skate, figure skate, hockey skate
  滑雪装备 滑雪用品 雪具 | ski equipment, ski gear
    滑雪板 雪板 | snow sports board
      单板滑雪板 滑雪单板 | snowboard
      双板滑雪板 滑雪双板 | skis, ?ski
    滑雪鞋 滑雪靴 | ski boot, snowboard boot
    滑雪杖 雪杖 | ski pole
    滑雪镜 雪镜 滑雪眼镜 | ski goggles, snow goggles, snowboard goggles
    滑雪头盔 雪盔 | ski helmet, snowboard helmet | also helmet
    滑雪固定器 雪板固定器 | ski binding, snowboard binding | for snow sports board
  雪橇 滑雪圈 爬犁 | sled, sledge, snow tube, toboggan
  游泳装备 游泳用品 泳具 | swimming gear, swim gear, swimming equipment
    泳镜 游泳镜 游泳眼镜 | swim goggles, swimming goggles, ?goggles
    泳帽 游泳帽 | swim cap, swimming cap
    游泳圈 泳圈 救生圈 腋下圈 | swim ring, swimming ring, pool float, life buoy
    浮板 打水板 背漂 | kickboard, swim float
    手臂圈 水袖浮圈 | swim armband, water wings, arm floaties | or swim ring
    游泳鼻夹 ?鼻夹 | swim nose clip, ?nose clip
    跟屁虫浮标 游泳浮标 | swim buoy, tow float
    泳镜防雾剂 | goggle anti-fog spray | for swim goggles
  救生衣 浮力衣 浮力背心 | life jacket, life vest, swim vest, buoyancy aid
  潜水装备 浮潜装备 浮潜三宝 | diving gear, snorkeling gear, scuba gear, snorkel set
    潜水镜 潜水面镜 浮潜面罩 | diving mask, snorkel mask, scuba mask
    潜水呼吸管 呼吸管 | snorkel
    脚蹼 蛙鞋 | swim fin, flippers, diving fin
    潜水服 潜水衣 ?湿衣 | wetsuit, diving suit, drysuit
  冲浪板 | surfboard, bodyboard
  桨板 浆板 | paddle board, stand up paddle board
  皮划艇 独木舟 | kayak, canoe
  充气船 橡皮艇 冲锋舟 | inflatable boat, dinghy, raft | or kayak
  船桨 划桨 | oar, kayak paddle, ?paddle
  马术用品 马具 | equestrian equipment, horse tack, ?tack, saddlery, horse riding gear
    马鞍 | horse saddle, ?saddle, dressage saddle, jumping saddle, western saddle
    水勒 马勒 | bridle
    马笼头 | horse halter, headcollar, ?halter
    缰绳 | reins
    马镫 | stirrup iron, ?stirrup
    马衔铁 ?衔铁 | horse bit, snaffle, snaffle bit
    马鞍垫 汗屉 | saddle pad, numnah, saddle cloth
    马肚带 | saddle girth, ?girth
    马衣 | horse blanket, horse rug, turnout rug, stable rug
    马鞭 | riding crop, riding whip, horse whip
    马术头盔 | equestrian helmet, riding hat, ?riding helmet | also helmet
    马刷 | horse brush, curry comb, dandy brush
    蹄钩 | hoof pick
    马术护腿 | half chaps, chaps
  户外装备 户外用品 户外器材 登山装备 徒步装备 | outdoor gear, outdoor equipment, hiking gear
    露营装备 露营用品 野营装备 野营用品 | camping gear, camping equipment
      帐篷 帐蓬 营帐 | tent, bivy, bivvy
      天幕 天幕帐篷 | camping tarp, rain fly, tarp shelter
      睡袋 | sleeping bag
      防潮垫 露营垫 蛋巢垫 充气睡垫 ?睡垫 | sleeping pad, camping mat, camping pad, sleeping mat, roll mat | or picnic blanket
      野餐垫 野餐布 沙滩垫 | picnic blanket, picnic mat, beach blanket, beach mat | or sleeping pad
      野餐篮 | picnic basket
      吊床 | hammock
      行军床 露营床 | camping cot, camp bed
      露营椅 月亮椅 沙滩椅 克米特椅 户外折叠椅 | camping chair, camp chair, beach chair
      露营桌 蛋卷桌 户外折叠桌 | camping table, camp table
      露营车 营地车 露营推车 | camping wagon, folding wagon, beach wagon
      露营灯 营地灯 帐篷灯 野营灯 马灯 | camping lantern, camping light, tent light
      户外炉具 卡式炉 露营炉 野营炉 | camping stove, camp stove, backpacking stove, butane stove
      卡式炉气罐 气罐 户外气罐 | gas canister, butane canister | for camping stove
      户外套锅 露营锅具 野营锅 | camping cookware, mess kit
      地钉 帐篷钉 营钉 | tent stake, tent peg | for tent
      天幕杆 帐篷杆 | tent pole | for tent
      伞绳 防风绳 | paracord, guy line
      帐篷地布 帐篷地垫 地布 | tent footprint, groundsheet | for tent
      焚火台 | camping fire pit
      睡袋内胆 | sleeping bag liner | for sleeping bag
      户外净水器 | camping water filter, water purification tablet, filter straw
    登山杖 徒步杖 行山杖 | trekking pole, hiking pole, hiking stick, walking pole
    登山扣 ?快挂 | carabiner
    登山绳 攀岩绳 静力绳 | climbing rope, static rope
    攀岩安全带 | climbing harness
    镁粉 防滑粉 | gym chalk, climbing chalk, liquid chalk
    冰爪 | crampon, ice cleat
    雪套 防沙脚套 | leg gaiter, hiking gaiter, ?gaiters
    指南针 指北针 | navigation compass, ?compass
    打火石 打火棒 镁棒 | fire starter, ferro rod
    工兵铲 军工铲 | entrenching tool, camping shovel, folding shovel
    户外水袋 饮水袋 | hydration bladder, water bladder
    防水袋 防水包 漂流袋 | dry bag, dry sack
    急救毯 保温毯 救生毯 | emergency blanket, space blanket
    求生装备 生存工具 | survival kit, survival gear
    烧烤炉 烧烤架 烤架 炭烤炉 户外烤炉 BBQ炉 | barbecue grill, ?grill, bbq grill, charcoal grill, gas grill, pellet grill
    烟熏炉 熏肉炉 | meat smoker, ?smoker, bbq smoker
    烤网 烧烤网 | grill grate, grill basket, grill mesh | for barbecue grill
    烧烤炉罩 | grill cover | for barbecue grill
    烧烤工具 烧烤用具 | grill tool, bbq tool, grilling tool
    木炭 烧烤炭 烧烤碳 果木炭 机制炭 无烟炭 | barbecue charcoal, ?charcoal, lump charcoal, charcoal briquette
    酒精炉 | alcohol stove
    固体酒精 酒精块 | solid fuel, chafing fuel
    保温箱 户外冷藏箱 | ice chest, cool box, camping cooler
    气垫床 充气床 充气床垫 | air mattress, air bed, inflatable mattress
    折叠刀 折刀 军刀 瑞士军刀 | pocket knife, folding knife, swiss army knife | also knife
    多功能工具钳 多功能钳 多功能刀 | multitool, multi-tool pliers | also tool
    冰镐 | ice axe
    攀岩保护器 下降器 | belay device, ?descender
    攀岩快挂 | quickdraw
    镁粉袋 | chalk bag
    雪地行走板 | snowshoe
  渔具 钓具 钓鱼用品 垂钓用品 钓鱼装备 鱼具 | fishing gear, fishing tackle, fishing equipment
    鱼竿 钓鱼竿 钓竿 鱼杆 渔竿 钓鱼杆 | fishing rod, fishing pole, ?rod, fly rod, carp rod, feeder rod
      手竿 台钓竿 手杆 溪流竿 | hand fishing pole, tenkara rod | or fishing rod
      路亚竿 路亚杆 | lure rod, spinning rod, casting rod
      海竿 抛竿 海杆 矶竿 | surf rod, sea rod
    渔轮 鱼轮 鱼线轮 纺车轮 水滴轮 卷线器 鱼绞 | fishing reel, spinning reel, baitcasting reel, ?reel, fly reel, baitcaster
    鱼线 钓鱼线 渔线 子线 线组 | fishing line, fly line, tippet, braided line, ?leader, ?braid
    鱼钩 钓钩 钓鱼钩 | fishing hook, fish hook, ?hook, treble hook, circle hook, jig head
    鱼漂 浮漂 ?浮标 | fishing float, bobber, ?float, waggler
    鱼饵 饵料 钓饵 | fishing bait, ?bait, boilie
      路亚饵 假饵 拟饵 仿生饵 | fishing lure, ?lure, crankbait, swimbait, spinnerbait, ?jig, ?spinner, jerkbait, soft bait, fishing fly, dry fly
      窝料 打窝料 酒米 | groundbait
    铅坠 铅皮 | fishing sinker, fishing weight, sinker
    渔网 鱼网 撒网 捕鱼网 | fishing net, cast net
      抄网 捞鱼网 | landing net
      鱼护 | keepnet
      虾笼 地笼 鱼笼 | fish trap, crab trap, shrimp trap
    钓箱 钓鱼箱 路亚箱 渔具盒 | tackle box, fishing box
    钓椅 钓鱼椅 钓台 | fishing chair | or camping chair
    渔具包 鱼竿包 竿包 | fishing bag, rod bag, tackle bag
    鱼竿支架 炮台支架 | rod holder, fishing rod holder | for fishing rod
    钓鱼伞 | fishing umbrella
    钓鱼灯 夜钓灯 | fishing light
    探鱼器 | fish finder
    路亚钳 控鱼器 摘钩器 | fishing pliers, fish gripper, hook remover
    下水裤 涉水裤 | waders, chest waders
    竿稍 竿梢 鱼竿配节 | rod tip | for fishing rod
    太空豆 八字环 漂座 | fishing swivel, float stopper
    漂盒 子线盒 | float box, rig box | or tackle box
    咬钩报警器 | bite alarm, bite indicator
  自行车 单车 脚踏车 | bicycle, bike, pushbike, ?cycle, push cycle
    山地车 山地自行车 | mountain bike, mountain bicycle, mtb
    公路车 公路自行车 | road bike, road bicycle, gravel bike, gravel bicycle
    折叠自行车 折叠单车 折叠车 | folding bike, folding bicycle
    通勤自行车 城市自行车 | city bike, commuter bike, cruiser bike, hybrid bike, city bicycle, commuter bicycle, cruiser bicycle, hybrid bicycle | or bicycle
    小轮车 | bmx bike, bmx, bmx bicycle
    死飞 死飞自行车 | fixed gear bike, fixie, single speed bike, track bike, track bicycle | or road bike
  独轮车 | unicycle
  骑行装备 自行车配件 单车配件 骑行用品 | bike accessory, bicycle accessory, bike part, bicycle part, cycling gear | for bicycle
    骑行头盔 自行车头盔 单车头盔 单车安全帽 自行车安全帽 | bike helmet, bicycle helmet, cycling helmet, cycle helmet, mtb helmet | also helmet
    自行车灯 单车灯 骑行灯 自行车尾灯 自行车前灯 ?车灯 | bike light, bicycle light, bike headlight, bike tail light, cycle light, bicycle headlight, bicycle tail light, bike lamp, ?headlight, ?tail light, ?rear light, ?front light, bicycle lamp
    自行车锁 单车锁 ?车锁 | bike lock, bicycle lock, cycle lock, ?cable lock, ?chain lock
    打气筒 气筒 自行车打气筒 单车泵 单车气泵 | bike pump, bicycle pump, floor pump, ball pump, track pump, frame pump, cycle pump, shock pump, ?mini pump, ?pump
    自行车坐垫 自行车座 单车坐垫 鞍座 自行车座垫 单车座垫 ?车座 | bike seat, bike saddle, bicycle seat, bicycle saddle, ?saddle, cycle saddle
    自行车轮胎 自行车外胎 单车轮胎 ?外胎 单车呔 单车外胎 脚踏车轮胎 | bike tire, bicycle tire, bike tyre, bicycle tyre, cycle tyre, mtb tire, mtb tyre, ?tire, ?tyre, ?clincher
    自行车内胎 ?内胎 单车内胎 脚踏车内胎 | bike tube, inner tube, bicycle tube, ?tube
    自行车链条 单车链条 ?链条 单车链 | bike chain, bicycle chain, ?chain, speed chain
    自行车脚踏 锁踏 脚蹬子 ?脚踏板 单车脚踏 卡踏 | bike pedal, bicycle pedal, ?pedal, clipless pedal, platform pedal, flat pedal
    自行车把 ?车把 弯把 燕把 休息把 | bike handlebar, ?handlebar, bicycle handlebar, drop bar, riser bar, aero bar, bullhorn bar
    自行车把套 ?把套 | bike grip, handlebar grip, bicycle grip, ?grip, lock-on grip
    自行车刹车 自行车刹车片 来令片 ?夹器 ?刹车 ?煞车 | bike brake, bike brake pad, bicycle brake, ?brake, ?brakeset, v-brake, caliper brake, ?disc brake, coaster brake, bicycle brake pad
    自行车变速器 后拨 指拨 前拨 ?变速器 | derailleur, bike shifter, derailer, rear mech, front mech, bicycle shifter, ?shifter, shift lever
    牙盘 ?曲柄 大齿盘 | crankset, chainring, chainset, ?crank, crank arm, chainwheel
    自行车轮组 轮组 单车轮组 | bike wheel, wheelset, bicycle wheel, ?wheel
    自行车铃 车铃 车铃铛 单车铃 | bike bell, bicycle bell, ?bell, cycle bell, bike horn, bicycle horn
    码表 自行车码表 | bike computer, cycling computer, bike speedometer, bicycle computer, cycle computer, cyclocomputer, bicycle speedometer
    自行车挡泥板 ?挡泥板 | bike fender, bike mudguard, bicycle fender, bicycle mudguard, ?fender, ?mudguard
    自行车筐 车筐 车篮 | bike basket, bicycle basket
    自行车货架 自行车后座 | bike cargo rack, rear bike rack, pannier rack, ?rear rack, ?front rack, bicycle cargo rack
    自行车停车架 自行车挂架 单车架 | bike rack, bike stand, bicycle rack, bicycle stand, bike hanger, bike repair stand, ?workstand, bicycle hanger, bicycle repair stand
    自行车脚撑 ?脚撑 | bike kickstand, ?kickstand, bicycle kickstand
    自行车水壶架 水壶架 | bottle cage, bike bottle holder, ?cage, bidon cage, bicycle bottle holder
    骑行包 自行车包 驮包 车前包 上管包 单车包 | bike bag, pannier, handlebar bag, bicycle bag, frame bag, top tube bag, seat pack, ?saddle bag
    自行车辅助轮 辅助轮 | training wheels, stabilisers
    骑行台 | bike trainer, turbo trainer, bicycle trainer
    自行车飞轮 卡式飞轮 ?飞轮 | bike cassette, bike freewheel, bicycle cassette, ?cassette, freewheel, ?cog, ?sprocket, bicycle freewheel
    自行车前叉 山地车前叉 ?前叉 | bike fork, suspension fork, bicycle fork, ?fork
    自行车车架 自行车架子 ?车架 | bike frame, bicycle frame, frameset, ?frame
    自行车座管 座管 坐管 座杆 坐杆 | seatpost, dropper post, seat pillar
    把立 | bike stem, bicycle stem, ?stem, handlebar stem, quill stem
    花鼓轴 自行车花鼓 ?花鼓 | bike hub, bicycle hub, ?hub, freehub
    辐条 车条 | bike spoke, ?spoke, bicycle spoke
    自行车中轴 | bottom bracket
    自行车刹车线 变速线 | bike brake cable, shift cable, brake cable, gear cable, derailleur cable, cable housing, bicycle brake cable
    自行车坐垫套 自行车座套 | bike seat cover, saddle cover, bicycle seat cover
    自行车后视镜 | bike mirror, bicycle mirror
    自行车儿童座椅 | child bike seat
    链条油 | chain lube, chain oil, chain lubricant, bike lube, ?lube, bicycle lube
    U型锁 U形锁 | u-lock, d-lock | also bike lock
    自行车碗组 碗组 | bike headset, threadless headset, threaded headset, ?headset, bicycle headset
    把带 车把带 | handlebar tape, bar tape, bar wrap
    把堵 副把 | bar end, bar end plug, bar plug
    刹把 刹车把 | brake lever
    自行车车圈 ?车圈 | bike rim, ?rim, bicycle rim
    胎垫 | rim tape, rim strip
    撬胎棒 挖胎棒 | tire lever, tyre lever
    座管夹 | seatpost clamp, seat clamp, seat collar
    脚踏绑带 | toe clip, pedal strap, toe strap
    锁片 | pedal cleat, ?cleat
    快拆杆 桶轴 | thru axle, quick release skewer, ?axle
    变速套件 | groupset
    自行车工具 截链器 | bike tool, chain tool, chain breaker, spoke wrench, chain whip, bicycle tool | also tool
    自行车拖车 | bike trailer, bicycle trailer
    护链板 导链器 | chain guard, chain guide, chain tensioner
  平衡自行车 滑步车 儿童平衡车 | balance bike, balance bicycle | also ride-on toy
  滑板配件 滑板轴承 | skateboard part, skateboard bearing | for skateboard
    滑板板面 | skateboard deck, skate deck, ?deck
    滑板桥 滑板支架 | skateboard truck, skate truck, ?truck
    滑板轮 滑板轮子 | skateboard wheel, ?wheel
    滑板砂纸 | skateboard grip tape, ?grip tape
  轮滑配件 轮滑轮子 溜冰鞋轮子 | skate part, skate wheel | for roller skate
  滑板车配件 滑板车轮子 | scooter part, scooter wheel | for kick scooter
  球拍避震器 网球避震器 | racket dampener, tennis dampener | for racket
  乒乓球底板 乒乓底板 | table tennis blade | for table tennis paddle
  巧克粉 台球巧粉 巧粉 | cue chalk, pool chalk | for pool cue
  台球杆皮头 球杆皮头 | cue tip | for pool cue
  篮球网 篮网兜 | basketball net | for basketball hoop
  篮球包 足球包 球兜 ?球包 | ball bag, basketball bag | for sports ball
  飞镖翼 飞镖杆 飞镖头 | dart flight, dart shaft, dart tip | for dart
  弓弦 | bowstring | for archery bow
  弹弓皮筋 | slingshot band | for slingshot
  跑步机配件 跑步机跑带 跑步机润滑油 跑步机垫 | treadmill part, treadmill belt, treadmill lubricant, treadmill mat | for treadmill
  杠铃卡扣 杠铃夹 | barbell collar, barbell clamp | for barbell
  哑铃架 | dumbbell rack | for dumbbell
  平衡车 电动平衡车 体感车 | hoverboard, self-balancing scooter, ~segway | or balance bike
  电动滑板车 | electric scooter, e-scooter | or kick scooter
  板球拍 | cricket bat
  冲浪脚绳 | surf leash, surfboard leash, leg rope | for surfboard
  冲浪板蜡 | surf wax, surfboard wax | for surfboard
  冲浪板尾鳍 | surfboard fin, surf fin, ?fin | for surfboard
头盔 | helmet | or motorcycle helmet
! 全球 地球 环球 月球 星球 半球 眼球 雪球 起球 不起球 抗起球 毛球 去球 打球 踢球 进球 传球 发球 控球 看球 玩球 小球 圆球 滚球 血球 混球 | ball bearing, ball point, ball joint, dragon ball, ball of, bat wing, highlight reel, life cycle, wash cycle, spin cycle, cycle life, duty cycle, non-slip grip, easy grip, wheel drive, fork mount, stem cell, club size, tack free
`;
