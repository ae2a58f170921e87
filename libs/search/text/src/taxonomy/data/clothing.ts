/** Product types: clothes, underwear, socks, sportswear and baby clothes. Model-written; `../parse-types.ts` describes the format. */
export const CLOTHING = `
衣服 服装 服饰 衣裳 ?衣 ?衣物 ?服 ?时装 ?成衣 衫裤 | clothing, clothes, apparel, garment, ?wear, ?outfit
  上衣 上装 ?衫 | upper garment, ?top
    T恤 T恤衫 体恤 体恤衫 恤衫 汗衫 文化衫 短T 长T 白T ?短袖 ?半袖 T桖 体桖 ~老头衫 ~海魂衫 | t-shirt, tee, tee shirt, ?shirt
    Polo衫 保罗衫 POLO恤 翻领T恤 | polo shirt, golf shirt, ?polo
    衬衫 衬衣 恤衫 寸衫 | shirt, button down shirt, button up shirt, dress shirt, overshirt, ?button down, ?flannel
      雪纺衫 蕾丝衫 娃娃衫 ?小衫 雪纺上衣 | blouse | or shirt
    亨利衫 | henley shirt, henley | or t-shirt
    长款罩衫 罩衫 | tunic, tunic top | or blouse
    打底衫 打底衣 ?内搭 | base layer top, layering top | or thermal top
    背心 无袖衫 ?坎肩 | tank top, singlet, sleeveless top, muscle shirt, vest top, ?tank, ?vest
      吊带背心 吊带衫 小吊带 ?吊带 | camisole, cami, cami top | or tank top
    抹胸上衣 ?抹胸 ?裹胸 | tube top, bandeau | or camisole
    露脐装 露脐衫 露脐上衣 | crop top, cropped top
    卫衣 绒衫 大学T | sweatshirt, ?crewneck
      连帽卫衣 连帽衫 帽衫 帽T | hoodie, hoody, hooded sweatshirt | or sweatshirt
    毛衣 针织衫 毛衫 线衣 毛线衣 冷衫 套头衫 针织上衣 毛线衫 ?高领衫 | sweater, jumper, knitwear, ?pullover, ?turtleneck, roll neck, polo neck, quarter zip
      羊毛衫 | wool sweater, wool jumper | or sweater
      羊绒衫 | cashmere sweater, cashmere jumper | or wool sweater
      开衫 针织开衫 毛衣开衫 毛衣外套 开襟衫 空调衫 针织外套 | cardigan, cardigan sweater | or sweater
    马甲 马夹 背心外套 坎肩 | waistcoat, vest, gilet, body warmer
      羽绒马甲 羽绒背心 | down vest, puffer vest | or waistcoat
    小披肩 小坎肩 | bolero, shrug | or cardigan
    外套 外衣 褂子 ?外搭 | coat, outerwear, jacket
      夹克 夹克衫 茄克 甲克 | casual jacket | or coat
        飞行夹克 飞行员夹克 | bomber jacket, flight jacket | or casual jacket
        棒球服 棒球衫 棒球外套 | varsity jacket, baseball jacket, letterman jacket | or casual jacket
        牛仔外套 牛仔夹克 牛仔衣 | denim jacket, jean jacket
      皮衣 皮夹克 皮外套 | leather jacket, leather coat
      大衣 大褛 | overcoat, topcoat, long coat
        毛呢大衣 呢子大衣 毛呢外套 呢大衣 呢子外套 双面呢大衣 | wool coat, pea coat, duffle coat | or overcoat
        军大衣 | army greatcoat | or padded jacket
      风衣 干湿褛 | trench coat, ?trench
      防风衣 风褛 防风外套 | windbreaker, windcheater, wind jacket | or shell jacket
      羽绒服 羽绒衣 羽绒外套 羽绒褛 鸭绒服 鹅绒服 羽绒袄 羽绒夹克 | down jacket, down coat, puffer jacket, puffer coat, ?puffer
      棉服 棉衣 棉袄 棉外套 袄 面包服 | padded jacket, quilted jacket, padded coat | or down jacket
      派克服 派克大衣 | parka, anorak | or padded jacket
      皮草 皮草外套 貂皮大衣 | fur coat, fur jacket
      冲锋衣 硬壳衣 登山服 | shell jacket, hardshell jacket, hiking jacket, rain jacket, waterproof jacket, cagoule, ?waterproofs
      软壳衣 软壳外套 | softshell jacket | or shell jacket
      抓绒衣 抓绒外套 摇粒绒外套 抓绒衫 | fleece jacket, ?fleece
      防晒衣 防晒服 防晒衫 皮肤衣 防晒外套 | sun protection jacket, sun shirt, sun hoodie
      西装外套 小西装 西服外套 单西 西装上衣 | blazer, suit jacket, sport coat, sports coat | also business suit | or business suit
      斗篷外套 披风 斗篷 | cloak, cape, poncho
      工装外套 工装夹克 | utility jacket, work jacket, chore coat | or casual jacket
      羊羔毛外套 羊羔绒外套 毛毛外套 | sherpa jacket, teddy coat | or fleece jacket
      运动外套 运动夹克 | track jacket, athletic jacket | also sportswear
  裤子 裤 裤装 ~长裤 ~九分裤 ~直筒裤 ~小脚裤 | pants, trousers, pant, trouser, ?bottoms
    牛仔裤 牛仔长裤 丹宁裤 仔裤 ~老爹裤 | jeans, jean, denim pants, jeggings
    休闲裤 休闲长裤 卡其裤 | casual pants, chinos, chino, khakis, casual trousers, ?cords
    西裤 西装裤 正装裤 西服裤 | dress pants, suit pants, slacks, suit trousers
    工装裤 多袋裤 | cargo pants, cargo trousers, work pants | or casual pants
    运动裤 运动长裤 卫裤 慢跑裤 ~束脚裤 束脚运动裤 | sweatpants, joggers, jogger, track pants, jogging pants, athletic pants, tracksuit bottoms | also sportswear
    阔腿裤 宽腿裤 宽裤 拖地裤 | wide leg pants, palazzo pants, wide leg trousers | or casual pants
    喇叭裤 微喇裤 | flared pants, flare pants, bell bottoms
    哈伦裤 灯笼裤 萝卜裤 | harem pants | or casual pants
    七分裤 八分裤 | capri pants, capris, capri
    打底裤 内搭裤 紧身裤 鲨鱼裤 芭比裤 踩脚裤 | leggings, legging
      瑜伽裤 健身裤 | yoga pants, yoga leggings, workout leggings | also yoga wear | or leggings
    短裤 五分裤 中裤 热裤 | shorts, bermuda shorts, hot pants, ?short
      牛仔短裤 | denim shorts, jean shorts
      运动短裤 跑步短裤 篮球裤 球裤 | athletic shorts, running shorts, gym shorts, basketball shorts | also sportswear | or shorts
      沙滩裤 海滩裤 | board shorts, beach shorts | or athletic shorts
    背带裤 吊带裤 | overalls, dungarees, bib overalls, dungaree
    棉裤 | padded pants, quilted pants
    羽绒裤 | down pants | or padded pants
    皮裤 | leather pants, leather trousers
    冲锋裤 登山裤 软壳裤 | hiking pants, shell pants, walking trousers
    裙裤 裤裙 | culottes, skort
    速干裤 快干裤 | quick dry pants | also sportswear | or hiking pants, sweatpants
    防蚊裤 防晒裤 | sun protection pants | or casual pants
    马裤 | breeches, jodhpurs, riding pants
  连体裤 连身裤 连衣裤 | jumpsuit, playsuit, romper
  连体衣 连身衣 | bodysuit, unitard, catsuit
  裙子 裙 裙装 ~长裙 ~中长裙 ~A字裙 ~鱼尾裙 ~蛋糕裙 ~套裙 ~纱裙 ~牛仔裙 | skirted garment
    连衣裙 连身裙 洋装 连衣长裙 ~茶歇裙 ~小黑裙 ~桔梗裙 | dress, frock, sundress, maxi dress, midi dress, mini dress
      吊带裙 吊带连衣裙 | slip dress, cami dress | or dress
      衬衫裙 衬衣裙 | shirt dress | or dress
      毛衣裙 针织连衣裙 | sweater dress, jumper dress | or dress
      背心裙 马甲裙 | tank dress | or dress
      背带裙 | pinafore dress, pinafore, overall dress
      公主裙 | princess dress | or dress
      洛丽塔裙 lo裙 ?洛丽塔 | lolita dress | or princess dress
    半身裙 半裙 腰裙 半截裙 ~伞裙 ~皮裙 半身长裙 | skirt
      短裙 超短裙 迷你裙 | mini skirt, short skirt | or skirt
      百褶裙 褶裙 ~JK裙 | pleated skirt | or skirt
      包臀裙 一步裙 铅笔裙 | pencil skirt | or skirt
      蓬蓬裙 | tutu, tutu skirt | or skirt
  西装 西服 西装套装 西服套装 职业装 ?正装 | business suit, pantsuit, ?suit
    燕尾服 | tuxedo, tux, tailcoat, dinner jacket | or business suit
  礼服 | formal wear
    晚礼服 礼服裙 晚装 晚宴裙 小礼服 | evening dress, evening gown, prom dress, cocktail dress, ball gown, gown, formal dress | also dress | or formal wear
    婚纱 婚纱礼服 新娘礼服 | wedding dress, bridal gown, wedding gown
    伴娘服 伴娘裙 伴娘礼服 | bridesmaid dress | or evening dress
    敬酒服 | wedding toast dress | or evening dress
  民族服装 民族服饰 传统服装 | traditional clothing, ethnic wear
    旗袍 | cheongsam, qipao | also dress
    汉服 襦裙 ?古装 | hanfu
      马面裙 | mamian skirt, horse face skirt | also skirt
    唐装 | tang suit
    中山装 | zhongshan suit, mao suit | or tang suit
    秀禾服 龙凤褂 秀禾 | chinese wedding dress
    和服 | kimono, yukata
    韩服 | hanbok
    纱丽 | sari, saree
    长袍 袍子 | kaftan, caftan, abaya
  内衣 内衣裤 ?贴身衣物 | underwear, lingerie, undergarment, intimates
    文胸 胸罩 奶罩 乳罩 bra 胸围 | bra, brassiere, bralette, balconette, ?plunge
      运动内衣 运动文胸 运动胸罩 运动bra | sports bra, sport bra | also sportswear
      哺乳文胸 哺乳内衣 喂奶内衣 | nursing bra, maternity bra
      隐形文胸 隐形内衣 | adhesive bra, sticky bra | or nipple cover
    胸贴 乳贴 | nipple cover, pasties, boob tape
    内裤 底裤 裤衩 裤头 小内内 内内 小裤裤 | underpants, panties, panty, knickers, undies
      三角裤 三角内裤 | briefs, ?brief | or underpants
      平角裤 平角内裤 四角裤 四角内裤 平口裤 | boxer briefs, boxers, boxer shorts, boyshorts, ?boxer, ?trunks | or underpants
      丁字裤 T裤 | thong, g-string, tanga
      一次性内裤 免洗内裤 | disposable underwear
      生理裤 生理内裤 | period underwear, period panties
    安全裤 防走光裤 | slip shorts, safety shorts
    保暖内衣 保暖衣 秋衣秋裤 发热内衣 | thermal underwear, thermals, base layer, long underwear
      秋衣 棉毛衫 保暖上衣 | thermal top, thermal shirt | or thermal underwear
      秋裤 棉毛裤 保暖裤 衬裤 线裤 绒裤 毛裤 | long johns, thermal pants, thermal leggings | also pants | or thermal underwear
    打底背心 内衣背心 | undershirt | or tank top
    塑身衣 塑形衣 束身衣 美体衣 | shapewear, body shaper
      束腰 束腰带 ?腰封 | corset, waist trainer, waist cincher, bustier, ?basque | or shapewear
      塑身裤 收腹裤 提臀裤 | shaping shorts, control briefs | or shapewear
    束胸 束胸衣 | chest binder
    衬裙 裙撑 | petticoat, underskirt, half slip
    肚兜 | dudou, bellyband top
    情趣内衣 情趣睡衣 | erotic lingerie, babydoll, ?teddy
  睡衣 家居服 居家服 睡衣套装 睡服 睡衣裤 | pajamas, pyjamas, pajama, pyjama, sleepwear, nightwear, loungewear, pjs
    睡裙 | nightgown, nightdress, nightie, nightshirt, sleep shirt, chemise, negligee | or pajamas
    睡裤 家居裤 居家裤 | pajama pants, pyjama bottoms, pajama bottoms, lounge pants, sleep pants | or pajamas
    睡袍 浴袍 晨袍 浴衣 | bathrobe, robe, dressing gown
    月子服 | postpartum pajamas | or pajamas
  袜子 袜 ~堆堆袜 袜仔 | sock, hosiery
    船袜 隐形袜 浅口袜 | no show sock, liner sock, invisible sock | or ankle sock
    短袜 短筒袜 | ankle sock, low cut sock | or sock
    中筒袜 | crew sock | or sock
    长筒袜 长袜 高筒袜 过膝袜 小腿袜 及膝袜 | knee high sock, thigh high sock, knee sock, over the knee sock
    丝袜 ?黑丝 | stocking, sheer tights, nylons, hold-ups | or tights
    连裤袜 裤袜 打底袜 袜裤 光腿神器 | tights, pantyhose | or stocking
    运动袜 篮球袜 足球袜 跑步袜 | athletic sock, sports sock, running sock | or sock
    五指袜 五趾袜 分趾袜 | toe sock
    地板袜 | slipper sock, grip sock | or sock
    压力袜 弹力袜 压缩袜 | compression sock, compression stocking
    袜套 腿套 | leg warmer
    睡眠袜 珊瑚绒袜 | bed sock, fuzzy sock | or slipper sock
  运动服 运动装 运动衣 运动服装 健身服 训练服 运动服饰 健身衣 ~跑步服 | sportswear, activewear, athletic wear, workout clothes, gym clothes
    运动套装 | tracksuit, sweatsuit, jogging suit | or sportswear
    速干衣 快干衣 速干T恤 排汗衫 | quick dry shirt, running shirt, workout shirt | also upper garment | or sportswear
    压缩衣 紧身衣 | compression shirt, compression top | or quick dry shirt
    瑜伽服 瑜伽衣 | yoga wear, yoga clothes, yoga top | or sportswear
    球衣 球服 | sports jersey, ?jersey
      篮球服 篮球衣 | basketball jersey, basketball uniform
      足球服 足球衣 | soccer jersey, football jersey, football shirt
      羽毛球服 | badminton wear | or sportswear
    网球裙 运动裙 | tennis skirt, golf skirt | also skirt
    骑行服 单车服 ?车衣 单车衫 | cycling jersey, cycling clothing, bike jersey, cycle jersey, bicycle jersey, ?jersey
    骑行裤 单车裤 | cycling shorts, bike shorts, biker shorts, bib shorts, bicycle shorts, cycle shorts, ?bib | also pants
    滑雪服 雪服 滑雪衣 | ski jacket, ski suit, snowsuit, snowboard jacket
    滑雪裤 雪裤 | ski pants, snow pants, snow bib
    舞蹈服 练功服 舞蹈衣 跳舞服 舞裙 | dancewear, dance dress
      体操服 芭蕾舞服 形体服 | leotard
    武术服 太极服 | kung fu uniform, tai chi uniform
    道服 跆拳道服 空手道服 柔道服 | martial arts uniform, karate gi, taekwondo uniform, bjj gi
    暴汗服 爆汗服 | sauna suit
  泳衣 泳装 游泳衣 游泳服 泳裙 | swimwear, swimsuit, bathing suit, swimming costume, swim suit | also swimming gear
    比基尼 三点式泳衣 | bikini, bikini top, bikini bottom | or tankini
    分体泳衣 | tankini, two piece swimsuit | or swimwear
    连体泳衣 | one piece swimsuit, monokini | or swimwear
    泳裤 游泳裤 | swim trunks, swimming trunks, swim shorts, swim briefs
    水母衣 冲浪服 | rash guard, swim shirt, rash vest, rashie
  沙滩罩衫 泳衣罩衫 | swimsuit cover up, beach cover up, sarong, ?cover up
  婴儿服 婴儿衣服 宝宝衣服 婴儿装 新生儿衣服 婴儿服装 婴儿服饰 宝宝装 | baby clothes, baby clothing, layette
    哈衣 爬服 爬爬服 婴儿连体衣 宝宝连体衣 连身装 | baby romper, sleepsuit, babygrow, footie
    包屁衣 三角哈衣 | baby bodysuit, onesie | or baby romper
    和尚服 半背衣 | baby wrap top | or baby romper
    开裆裤 | split pants
  孕妇装 孕妇服 孕妇衣服 | maternity clothes, maternity wear
    孕妇裤 托腹裤 | maternity pants, maternity leggings | also pants
    哺乳衣 喂奶衣 哺乳装 | nursing top, nursing shirt | or maternity clothes
    防辐射服 | radiation shielding dress
  制服 | uniform
    工作服 工服 厂服 劳保服 ?工装 | workwear, work uniform, coveralls, boiler suit
    校服 园服 学生服 | school uniform
    厨师服 | chef coat, chef jacket, chef uniform
    护士服 洗手衣 刷手服 | medical scrubs, nurse uniform, scrub top, scrub pants, scrubs
    白大褂 实验服 医生服 白大衣 | lab coat
    迷彩服 作训服 军训服 | camouflage uniform, combat uniform
    学士服 毕业服 学位服 | graduation gown, cap and gown
    保安服 | security uniform
  演出服 表演服 舞台服 戏服 万圣节服装 | costume, fancy dress, stage costume
    cos服 角色扮演服 cosplay服装 | cosplay costume, ?cosplay | or costume
    人偶服 玩偶服 | mascot costume
  罩衣 | smock
  寿衣 | burial clothes
内衣配件 文胸配件 | bra accessory | for bra
  胸垫 文胸垫 | bra insert, bra pad
  内衣肩带 文胸肩带 隐形肩带 | bra strap
  内衣延长扣 文胸延长扣 | bra extender
吊袜带 | garter belt, garter, suspender belt | for stocking
! 客服 舒服 口服 内服 冲服 克服 说服 佩服 征服 国服 美服 日服 私服 屈服 信服 驯服 水土不服 吞服 送服 洗衣 干衣 晾衣 烘衣 熨衣 晒衣 挂衣 更衣 试衣 脏衣 护衣 糖衣 肠衣 包衣 红衣 花生衣 地衣 薰衣 羽衣 优衣库 蓑衣 裙边 裙带 墙裙 裙楼 胸围 | top rated, top quality, top load, top loading, table top, counter top, high top, low top, flip top, top coat, top up, top grain, base coat, clear coat, coat of arms, new jersey, jersey knit, suit for, suits for, dress up, short sleeve, long sleeve, heavy wear, long wear, daily wear, wear resistant, all day wear, water tank, jumper wire, dust jacket
! 换衣 穿衣 | dress code
! 纯棉 全棉 精梳棉 长绒棉
`;
