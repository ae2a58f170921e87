/** Product types: shoes, boots and shoe care. Model-written; `../parse-types.ts` describes the format. */
export const SHOES = `
鞋 鞋子 鞋靴 鞋类 鞋履 | shoe, footwear
  运动鞋 球鞋 波鞋 旅游鞋 ~AirJordan ~AirMax ~Yeezy ~AJ ~椰子鞋 | sneaker, athletic shoe, sports shoe, trainers, sport shoe, gym shoe, ?trainer
    跑步鞋 跑鞋 慢跑鞋 竞速鞋 ~Ultraboost ~碳板鞋 马拉松鞋 | running shoe, jogging shoe, running sneaker
      越野跑鞋 越野鞋 | trail running shoe, trail runner, trail shoe | or running shoe
    篮球鞋 | basketball shoe, basketball sneaker
    足球鞋 碎钉鞋 波钉鞋 | soccer cleat, football boot, soccer shoe, football cleat, ?cleats, rugby boot, astro trainer
    羽毛球鞋 | badminton shoe
    网球鞋 | tennis shoe
    乒乓球鞋 | table tennis shoe
    排球鞋 | volleyball shoe
    棒球鞋 | baseball cleat, baseball shoe, softball cleat
    高尔夫球鞋 高尔夫鞋 | golf shoe
    训练鞋 健身鞋 综训鞋 | training shoe, cross trainer shoe, workout shoe | or sneaker
    健步鞋 走路鞋 健走鞋 | walking shoe | or sneaker
    钉鞋 钉子鞋 田径鞋 | track spikes, track shoe, running spikes, ?spikes
    板鞋 滑板鞋 ~AirForce1 ~空军一号 | skate shoe, skateboard shoe | also casual shoe | or casual shoe
    老爹鞋 | chunky sneaker, dad shoe | also casual shoe | or sneaker
    骑行鞋 锁鞋 | cycling shoe, bike shoe, bicycle shoe
    举重鞋 深蹲鞋 | weightlifting shoe | or training shoe
    摔跤鞋 拳击鞋 | wrestling shoe, boxing shoe
  休闲鞋 便鞋 | casual shoe
    帆布鞋 ~ChuckTaylor | canvas shoe, canvas sneaker, plimsoll | also sneaker | or casual shoe
    小白鞋 | white sneaker | also sneaker | or skate shoe
    德训鞋 | german army trainer | also sneaker | or skate shoe
    乐福鞋 | loafer, penny loafer | or moccasin
    豆豆鞋 | moccasin, driving shoe | or loafer
    一脚蹬 懒人鞋 套脚鞋 | slip-on shoe, ?slip-on | or casual shoe, loafer
    帆船鞋 船鞋 | boat shoe, deck shoe | or casual shoe, loafer
    渔夫鞋 草编鞋 | espadrille | or casual shoe
    布鞋 老北京布鞋 千层底 | cloth shoe
      绣花鞋 汉服鞋 | embroidered shoe | or cloth shoe
    勃肯鞋 | cork clog | or mule shoe
  皮鞋 | leather shoe
    正装鞋 正装皮鞋 商务皮鞋 商务鞋 | dress shoe, formal shoe | or leather shoe
      牛津鞋 | oxford shoe, oxfords | or dress shoe
      德比鞋 | derby shoe | or dress shoe
      布洛克鞋 雕花皮鞋 | brogue, wingtip | or dress shoe
  单鞋 浅口鞋 | low-cut shoe | or flat shoe
    平底鞋 芭蕾平底鞋 平跟鞋 | flat shoe, flats, ballet flat | or low-cut shoe
    玛丽珍鞋 玛丽珍 | mary jane shoe, mary jane | or low-cut shoe
  高跟鞋 细跟鞋 高踭鞋 ?高跟 ~恨天高 ~粗跟鞋 ~猫跟鞋 | high heels, heels, high heel, stiletto, court shoe, heeled shoe, dress pump, ?pump
  坡跟鞋 楔形鞋 | wedge shoe, ?wedge | or platform shoe
  松糕鞋 厚底鞋 | platform shoe
  增高鞋 内增高鞋 | elevator shoe | or platform shoe
  穆勒鞋 半拖鞋 包头半拖 | mule shoe, ?mule
  婚鞋 新娘鞋 | wedding shoe, bridal shoe | or high heels
  凉鞋 ~鱼嘴鞋 | sandal
    沙滩鞋 沙滩凉鞋 | beach sandal, sport sandal | or sandal
    罗马鞋 罗马凉鞋 | gladiator sandal | or sandal
    洞洞鞋 | clog, garden clog
  拖鞋 家居鞋 居家鞋 | slipper, house shoe
    凉拖 凉拖鞋 一字拖 浴室拖鞋 | slide sandal, shower shoe, shower slipper, ?slides | also sandal | or slipper
    人字拖 夹脚拖 夹趾拖鞋 夹脚拖鞋 | flip flop, thong sandal | also sandal | or slide sandal
    棉拖鞋 棉拖 毛拖鞋 毛毛拖鞋 毛绒拖鞋 | plush slipper, fuzzy slipper, winter slipper
    一次性拖鞋 酒店拖鞋 | disposable slipper, hotel slipper
  靴子 靴 ~中筒靴 ~袜靴 ~皮靴 | boot
    短靴 踝靴 裸靴 及踝靴 | ankle boot, bootie
    长靴 长筒靴 高筒靴 过膝靴 骑士靴 | knee high boot, over the knee boot, tall boot, riding boot
    马丁靴 马丁鞋 | lace-up boot, combat boot | or ankle boot
    切尔西靴 烟筒靴 | chelsea boot | or ankle boot
    雪地靴 雪靴 雪地棉 | snow boot, winter boot | or padded shoe
    工装靴 大黄靴 工装鞋 | work boot | or lace-up boot
    西部靴 牛仔靴 | cowboy boot, western boot, cowgirl boot
    战术靴 军靴 作战靴 | tactical boot, military boot
    沙漠靴 | chukka boot, desert boot, chukka | or ankle boot
    雨鞋 雨靴 水鞋 水靴 胶鞋 | rain boot, wellington boot, wellies, rubber boot, galoshes, rain shoe
  棉鞋 保暖鞋 | padded shoe, winter shoe | or snow boot
  户外鞋 | outdoor shoe | or hiking shoe
    登山鞋 徒步鞋 登山靴 爬山鞋 行山鞋 | hiking shoe, hiking boot, trekking shoe, walking boot, approach shoe | or outdoor shoe
    溯溪鞋 涉水鞋 | water shoe, aqua sock, aqua shoe
    攀岩鞋 | climbing shoe
  舞蹈鞋 舞鞋 跳舞鞋 练功鞋 | dance shoe
    芭蕾舞鞋 足尖鞋 猫爪鞋 | ballet shoe, pointe shoe, ballet slipper
    拉丁舞鞋 | latin dance shoe, ballroom shoe | or dance shoe
  学步鞋 步前鞋 婴儿鞋 | first walker shoe, baby shoe, crib shoe
  护士鞋 | nursing shoe, nurse shoe
  解放鞋 | liberation shoe
  木屐 | geta
  厨师鞋 厨房鞋 | chef shoe
  月子鞋 | postpartum shoe | or slipper
鞋配件 鞋类配件 鞋材 | shoe accessory | for shoe
  鞋垫 | insole, shoe insert, orthotic
    增高垫 增高鞋垫 内增高垫 | heel lift, height increase insole
    前掌垫 半码垫 | forefoot pad, ball of foot cushion
  后跟贴 防磨贴 | heel grip, heel liner, heel pad
  鞋带 鞋绳 | shoelace, shoestring, boot lace, ?laces
  鞋拔 鞋拔子 | shoe horn
  鞋撑 鞋楦 扩鞋器 撑鞋器 | shoe tree, shoe stretcher
  鞋花 鞋扣 鞋饰 | shoe charm, shoe clip, ~jibbitz
  鞋底贴 鞋掌 | sole protector
  鞋油 皮鞋油 鞋蜡 | shoe polish, shoe cream, boot polish
  擦鞋布 擦鞋巾 擦鞋湿巾 | shoe wipe, shoe shine cloth
  修鞋胶 鞋胶 补鞋胶 | shoe glue
! 洗鞋 烘鞋 擦鞋 换鞋 刷鞋 晒鞋 晾鞋 干鞋 修鞋 补鞋 衣食住行 | boot cut, boot camp, dual boot, boot up, moscow mule, cracked heels, dry heels
`;
