/** Product types: bedding, towels, curtains, rugs and covers. Model-written; `../parse-types.ts` describes the format. */
export const HOME_TEXTILES = `
家纺 家居布艺 家用纺织品 家纺用品 家纺布艺 居家布艺 ?布艺 | home textile, soft furnishing, home linen, bed and bath, bedding and bath, household linen | also home goods
  床上用品 床品 寝具 | bedding, bed linen, bedclothes
    床品套件 床上套件 床品套装 床组 | bedding set, bed set, bed in a bag, comforter set, duvet cover set
      四件套 床上四件套 床品四件套 | four piece bedding set, sheet set, bed sheet set | or bedding set
      床上三件套 床品三件套 宿舍三件套 ?三件套 | three piece bedding set | or bedding set
    被子 被芯 棉被 被褥 盖被 -被 被子芯 大豆被 纤维被 | comforter, duvet, quilt, duvet insert, doona
      羽绒被 鹅绒被 鸭绒被 | down comforter, down duvet, down quilt
      蚕丝被 桑蚕丝被 真丝被 | silk comforter, silk duvet, silk quilt
      羊毛被 驼毛被 | wool comforter, wool duvet | or winter comforter
      棉花被 棉胎 棉絮 | cotton filled quilt | or comforter
      夏凉被 空调被 夏被 凉被 凉感被 | summer quilt, summer comforter, cooling comforter, summer duvet | or towel blanket
      冬被 冬季被 | winter comforter, winter duvet, winter quilt | or comforter
      春秋被 四季被 | all season comforter | or comforter
      子母被 二合一被 | two in one duvet | or comforter
    被套 被罩 被袋 | duvet cover, quilt cover, comforter cover | or bedding set
    床单 被单 床单子 | bed sheet, ?sheet, flat sheet
      床笠 床包 | fitted sheet | or bed sheet
    床罩 床盖 | bedspread, coverlet, bed cover
    床裙 | bed skirt, dust ruffle, bed valance, valance sheet | or bedspread
    枕头 枕芯 枕 | pillow, bed pillow
      乳胶枕 乳胶枕头 | latex pillow | or memory foam pillow
      记忆枕 记忆棉枕 记忆棉枕头 | memory foam pillow | or latex pillow, cervical pillow
      荞麦枕 荞麦枕头 荞麦皮枕头 | buckwheat pillow
      羽绒枕 鹅绒枕 | down pillow, feather pillow | or pillow
      颈椎枕 护颈枕 | cervical pillow, orthopedic pillow, contour pillow | or memory foam pillow, latex pillow
      长条枕 夹腿枕 长抱枕 | body pillow, bolster
      午睡枕 趴睡枕 午休枕 | nap pillow | or travel pillow
    枕套 枕头套 枕袋 枕头袋 | pillowcase, pillow sham, pillow cover, pillow protector, pillow slip | for pillow
    枕巾 | pillow towel | for pillow | or pillowcase
    褥子 床褥 垫被 软床垫 床褥子 褥垫 宿舍床垫 | mattress topper, mattress pad, bed topper, ?topper
    床垫保护套 床垫套 床垫罩 保洁垫 | mattress protector, mattress cover, mattress encasement | for mattress | or mattress topper, fitted sheet
    毯子 毛毯 盖毯 毯 绒毯 午睡毯 空调毯 小毯子 沙发毯 | blanket, throw blanket, ?throw
      毛巾被 毛巾毯 | towel blanket | or summer quilt, blanket
      重力毯 重力被 | weighted blanket
    凉席 席子 凉垫 -席 | summer sleeping mat, cooling bed mat
      竹席 麻将席 竹凉席 | bamboo sleeping mat | or summer sleeping mat
      冰丝席 冰丝凉席 | ice silk mat | or summer sleeping mat
      藤席 草席 | straw sleeping mat, rattan mat | or summer sleeping mat
    蚊帐 帐子 | mosquito net, mosquito netting, bed net
    床帘 床幔 遮光床帘 | bed curtain, bed canopy
  毛巾 面巾 洗脸毛巾 -巾 洗面巾 | towel, face towel
    浴巾 洗澡巾 大浴巾 | bath towel, bath sheet
    小毛巾 ?方巾 小方巾 | washcloth, face cloth, face flannel | or towel
    擦手巾 手巾 | hand towel | or towel
    干发帽 干发巾 包头巾 | hair towel, hair towel wrap, hair drying cap
    沙滩巾 沙滩浴巾 | beach towel, pool towel | or bath towel
    压缩毛巾 一次性毛巾 | compressed towel, disposable towel | also disposable supply | or disposable face towel
    浴裙 | towel wrap, bath wrap | or bath towel
    毛巾套装 毛巾礼盒 | towel set, towel bale | or towel
    运动毛巾 冷感毛巾 速干毛巾 | sports towel, gym towel, cooling towel | or towel
  帘子 -帘 | curtain
    窗帘 窗帘布 布帘 | window curtain, drape, drapery, curtain panel
      遮光帘 遮光窗帘 遮光布 遮阳帘 | blackout curtain, room darkening curtain | or window curtain
      纱帘 窗纱 | sheer curtain, voile curtain, net curtain
      百叶帘 百叶窗 百叶窗帘 | window blind, blinds, venetian blind, vertical blind, window covering, ?blind | or roller blind
      卷帘 卷帘窗帘 | roller blind, roller shade, window shade | or window blind
      罗马帘 | roman shade, roman blind | or roller blind, window blind
      蜂巢帘 | cellular shade, honeycomb blind | or roller blind, window blind
      竹帘 | bamboo blind, bamboo shade | or roller blind, window blind
      帘头 窗幔 | valance
    门帘 隔断帘 | door curtain, doorway curtain, noren
      珠帘 线帘 | beaded curtain, string curtain | or door curtain
    浴帘 | shower curtain, shower liner, shower curtain liner | also bathroom accessory
  地毯 地毡 | rug, carpet, area rug
    走廊地毯 长条地毯 床边毯 | runner rug, hallway runner, carpet runner | or rug
    拼接地毯 方块地毯 | carpet tile
  地垫 ?脚垫 | floor mat | or rug
    门垫 入户垫 进门垫 入户地垫 门口地垫 | doormat, welcome mat, entrance mat | or floor mat
    浴室垫 浴室地垫 浴室防滑垫 卫生间地垫 吸水垫 硅藻泥垫 | bath mat, bathroom rug, bath rug, shower mat, bathroom mat, bathtub mat | also bathroom accessory | or non slip mat
    厨房地垫 厨房垫 | kitchen mat, kitchen rug, anti fatigue mat | or floor mat
    楼梯垫 踏步垫 | stair tread, stair mat
    转椅地垫 电脑椅地垫 | chair mat
  靠垫 抱枕 靠枕 背垫 咕臣 | throw pillow, ?cushion, decorative pillow, scatter cushion, accent pillow
    腰靠 腰枕 腰垫 护腰靠垫 | lumbar pillow, lumbar support, back cushion, lumbar cushion | or throw pillow
    床头靠垫 床头靠枕 床头软包 | reading pillow, headboard cushion, wedge pillow | or throw pillow
    抱枕被 | pillow blanket
  U型枕 旅行枕 颈枕 U形枕 飞机枕 | travel pillow, neck pillow
  坐垫 座垫 椅垫 椅子垫 屁垫 凳子垫 | seat cushion, chair cushion, chair pad
    蒲团 打坐垫 拜垫 | floor cushion, meditation cushion, floor pillow | or seat cushion
    飘窗垫 窗台垫 | window seat cushion, bench cushion
  抱枕套 靠垫套 靠枕套 | cushion cover, throw pillow cover | for throw pillow
  沙发垫 沙发坐垫 | sofa cushion, couch cushion, sofa pad | for sofa | or sofa cover
  沙发套 沙发罩 沙发巾 沙发盖布 沙发笠 | sofa cover, couch cover, slipcover, sofa slipcover | for sofa | or sofa cushion
  椅套 椅子套 椅罩 凳子套 | chair cover, chair slipcover | for chair
  床头罩 床头套 | headboard cover | for bed
  桌布 台布 餐桌布 茶几布 | tablecloth, table cover, table linen | or table protector
  桌垫 餐桌垫 软玻璃 茶几垫 ?水晶板 | table protector, table pad | or tablecloth
  桌旗 茶席 | table runner
  餐垫 西餐垫 | placemat, table mat, dinner mat
  餐巾布 口布 | cloth napkin, dinner napkin
垫子 -垫 | mat, ?pad
  防滑垫 止滑垫 | non slip mat, anti slip mat, rug pad, rug gripper | or bath mat
  抽屉垫 橱柜垫 防潮垫纸 抽屉垫纸 | shelf liner, drawer liner
  冰箱垫 | fridge mat, refrigerator liner
罩子 -罩 | covering, ?cover | for *
  防尘罩 防尘套 防尘布 盖布 盖巾 | dust cover, dust sheet, furniture cover | for *
  空调罩 空调套 空调防尘罩 | air conditioner cover | for air conditioner
  洗衣机罩 洗衣机套 | washing machine cover | for washing machine
  冰箱罩 冰箱盖布 | refrigerator cover, fridge cover | for refrigerator | or dust cover
  电视罩 电视机罩 | tv cover | for television
  风扇罩 电风扇罩 | fan cover
窗帘杆 罗马杆 | curtain rod, curtain pole, drapery rod | for curtain | or curtain track, tension rod
窗帘轨道 窗帘滑轨 窗帘导轨 | curtain track, curtain rail | for curtain | or curtain rod
窗帘挂钩 窗帘环 窗帘夹 浴帘环 | curtain hook, curtain ring, shower curtain hook, shower curtain ring | for curtain
窗帘绑带 窗帘扣 | curtain tieback, curtain holdback | for curtain
伸缩杆 浴帘杆 | tension rod, shower curtain rod, shower rod
床单固定器 被子固定器 床单夹 | sheet fastener, duvet clip, sheet suspender | for bedding
马桶垫 马桶坐垫 马桶套 坐便垫 坐便套 马桶圈垫 马桶贴 | toilet seat cover, toilet seat cushion | also bathroom accessory
布料 布匹 -布 布头 | fabric by the yard, ?cloth, sewing fabric, quilting fabric, ?fabric, fat quarter, dress fabric
! 植被 主席 出席 首席 缺席 酒席 宴席 铺垫 落枕 笼罩 发布 分布 公布 宣布 遍布 瀑布 | red carpet, spec sheet, data sheet, cheat sheet, short throw, air cushion
`;
