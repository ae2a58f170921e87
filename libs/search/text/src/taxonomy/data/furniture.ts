/** Product types: furniture, shelves and racks. Model-written; `../parse-types.ts` describes the format. */
export const FURNITURE = `
家具 家私 家俱 傢俬 住宅家具 | furniture, home furniture, home furnishing | also home goods
  沙发 梳化 沙发组合 | sofa, couch, settee, sofa set | also living room furniture
    沙发床 梳化床 | sofa bed, sleeper sofa, futon, pull out couch | also bed
    转角沙发 组合沙发 L型沙发 | sectional sofa, sectional, corner sofa, sectional couch, modular sofa | or sofa
    双人沙发 两人位沙发 二人沙发 | loveseat, two seater sofa, 2 seater sofa | or sofa
    懒人沙发 豆袋 豆袋沙发 懒骨头 | bean bag chair, bean bag, floor sofa
    贵妃椅 贵妃榻 美人榻 | chaise longue, chaise lounge, chaise | or recliner
    卡座沙发 ?卡座 | booth seating, banquette
  椅子 椅 ?座椅 靠背椅 靠椅 | chair, ?seat, ?seating
    办公椅 电脑椅 转椅 职员椅 办公座椅 | office chair, desk chair, computer chair, task chair, swivel chair | also office furniture | or gaming chair
      人体工学椅 人体工程学椅 工学椅 | ergonomic chair, ergonomic office chair | or office chair
      老板椅 大班椅 | executive chair, executive office chair | or office chair
    电竞椅 游戏椅 电竞座椅 | gaming chair | or ergonomic chair, office chair
    学习椅 写字椅 学生椅 | study chair | or office chair
    会议椅 培训椅 | conference chair, guest chair | also office furniture | or office chair
    餐椅 餐桌椅子 | dining chair, kitchen chair, dining room chair | also dining room furniture | or chair
    扶手椅 单人沙发 沙发椅 休闲椅 老虎椅 | armchair, accent chair, club chair, wingback chair | also living room furniture
    躺椅 午休椅 午睡椅 | recliner, reclining chair, lounge chair, lounger, recliner chair
    摇椅 摇摇椅 逍遥椅 | rocking chair, ?rocker, ?glider
    折叠椅 折椅 | folding chair, foldable chair
    吊椅 吊篮椅 秋千椅 ?吊篮 | hanging chair, egg chair, swing chair
    藤椅 | wicker chair, rattan chair | or chair
    圈椅 太师椅 官帽椅 | Chinese armchair | or armchair
    和室椅 榻榻米椅 无腿椅 | floor chair | or bean bag chair
  凳子 凳 板凳 小板凳 矮凳 圆凳 方凳 | stool
    吧台椅 吧椅 吧凳 吧台凳 高脚凳 高脚椅 酒吧椅 | bar stool, counter stool, bar chair | also chair
    换鞋凳 穿鞋凳 鞋凳 | shoe bench, entryway bench | or stool
    脚凳 脚踏凳 搁脚凳 沙发凳 | ottoman, footstool, pouf, pouffe
    收纳凳 储物凳 | storage stool, storage ottoman, storage bench | or stool
    化妆凳 梳妆凳 化妆椅 | vanity stool, vanity chair | or stool
    折叠凳 马扎 | folding stool | or folding chair
    长凳 长椅 长条凳 条凳 排椅 | bench
    床尾凳 | bed bench | or bench
    梯凳 踏脚凳 垫脚凳 | step stool | or step ladder
  桌子 桌 -台 台子 | table
    书桌 写字台 写字桌 书台 | desk, writing desk
      电脑桌 电脑台 | computer desk, computer table | or desk
      办公桌 办公台 老板桌 大班台 | office desk, executive desk, office table | also office furniture | or desk
      电竞桌 游戏桌 | gaming desk | or computer desk, desk
      升降桌 站立办公桌 | standing desk, sit stand desk, stand up desk | also office furniture
      学习桌 课桌 | study desk, study table, school desk | or desk
    床上桌 床上书桌 懒人桌 床上小桌子 炕桌 | lap desk, bed table, bed tray, overbed table
    餐桌 饭桌 餐台 吃饭桌 八仙桌 | dining table, kitchen table, dinner table, dining room table | also dining room furniture | or dining set
    茶几 咖啡桌 | coffee table, cocktail table | also living room furniture
    边几 角几 边桌 床边桌 沙发边几 小边桌 | side table, end table, accent table, nesting table, lamp table, nest of tables | also living room furniture | or coffee table, nightstand
    茶桌 茶台 泡茶桌 | tea table | or coffee table
    玄关桌 玄关台 条案 案几 | console table, entryway table, sofa table, hall table
    梳妆台 化妆台 化妆桌 梳妆桌 | dressing table, vanity table, makeup vanity, vanity desk, ?vanity | also bedroom furniture
    折叠桌 | folding table, foldable table
    会议桌 洽谈桌 | conference table, meeting table | also office furniture
    吧台 吧台桌 吧桌 高脚桌 | bar table, pub table, bar counter
    岛台 中岛台 | kitchen island
    前台桌 接待台 | reception desk | also office furniture
    供桌 供台 神台 | altar table
  桌椅 桌椅套装 桌椅组合 | table and chair set, table and chairs
    餐桌椅 餐桌椅组合 | dining set, dining table set, dining room set | also dining room furniture | or dining table
  床 床铺 睡床 | bed | also bedroom furniture
    床架 床框 ?排骨架 | bed frame, bedstead, bed base, platform bed, divan | or bed
    上下床 上下铺 双层床 高低床 子母床 | bunk bed
    高架床 上床下桌 | loft bed | or bunk bed
    折叠床 午休床 午睡床 陪护床 | folding bed, rollaway bed, foldable bed
    榻榻米床 ?榻榻米 | tatami, tatami bed
    罗汉床 坐卧两用床 | daybed | or sofa bed
    隐形床 壁床 墨菲床 | murphy bed, wall bed
  床垫 席梦思 床褥垫 床垫子 | mattress | also bedroom furniture
  床头板 床靠背 | headboard | for bed
  床板 铺板 | bed board, bed slat | for bed
  柜子 柜 橱 橱子 | cabinet, cupboard
    衣柜 衣橱 大衣柜 挂衣柜 衣厨 ?衣帽间 | wardrobe, ?closet, armoire | also bedroom furniture
    床头柜 床边柜 床头桌 床头几 | nightstand, bedside table, night table, bedside cabinet | also bedroom furniture | or side table
    斗柜 五斗柜 五斗橱 抽屉柜 三斗柜 四斗柜 六斗柜 | chest of drawers, dresser, drawer chest, drawer unit, tallboy | also bedroom furniture | or storage cabinet
    电视柜 电视机柜 地柜 | tv stand, tv cabinet, tv unit, media console, entertainment center, television stand, tv console, tv bench, tv table, media unit | also living room furniture
    鞋柜 鞋橱 | shoe cabinet, shoe cupboard | or shoe rack
    餐边柜 茶水柜 边柜 | sideboard, buffet cabinet, credenza, ?buffet | also dining room furniture | or storage cabinet
    酒柜 | wine cabinet, bar cabinet, liquor cabinet | or wine rack
    橱柜 厨柜 厨房柜 碗柜 碗橱 | kitchen cabinet, pantry cabinet, kitchen cupboard | or sideboard
    储物柜 收纳柜 置物柜 整理柜 杂物柜 | storage cabinet, storage cupboard | also home storage
    玄关柜 门厅柜 | entryway cabinet, hall tree | or storage cabinet
    展示柜 陈列柜 手办柜 | display cabinet, curio cabinet, china cabinet
    文件柜 档案柜 资料柜 办公柜 | filing cabinet, file cabinet | also office furniture | or storage cabinet
    更衣柜 员工柜 存包柜 | locker | or storage cabinet
    吊柜 壁柜 挂柜 | wall cabinet
    夹缝柜 夹缝收纳柜 | slim cabinet | or storage cabinet
  架子 -架 | rack, ?stand
    置物架 收纳架 储物架 层架 整理架 杂物架 货架 储物货架 | storage rack, shelf, ?shelving, shelving unit, storage shelf, shelves | also home storage
      壁挂架 墙上置物架 搁板 一字板 墙架 | wall shelf, floating shelf
      转角架 角架 转角置物架 | corner shelf | or storage rack
      厨房置物架 厨房收纳架 厨房架 | kitchen rack, kitchen shelf, bakers rack | or storage rack
        微波炉架 微波炉置物架 烤箱架 微波炉架子 | microwave stand, microwave rack, microwave shelf | or kitchen rack
        调料架 调味架 调料置物架 | spice rack, spice organizer | or kitchen rack
        蔬菜架 果蔬架 菜架 | vegetable rack | or kitchen rack
      浴室置物架 卫生间置物架 浴室架 | bathroom shelf, shower caddy, shower shelf, bathroom organizer | also bathroom accessory | or storage rack
      脸盆架 盆架 | basin rack
    书架 书架子 | bookshelf, book rack, bookshelves
      书柜 书橱 | bookcase, book cabinet | also cabinet | or bookshelf
    杂志架 报刊架 | magazine rack, newspaper rack | or bookshelf
    鞋架 鞋架子 | shoe rack, shoe shelf, shoe organizer, shoe storage, shoe stand | also home storage | or shoe cabinet
    衣帽架 挂衣架 落地衣架 | coat rack, coat stand, clothes rack, garment rack, clothing rack, clothes rail
    花架 花几 花盆架 | plant stand, flower stand, plant shelf
    博古架 多宝阁 多宝格 | curio shelf | or bookshelf
    酒架 红酒架 | wine rack, wine holder
    伞架 雨伞架 雨伞桶 | umbrella stand, umbrella holder
  置物推车 收纳推车 小推车置物架 ?餐车 | rolling cart, kitchen cart, bar cart, storage trolley, serving cart, utility cart, kitchen trolley, drinks trolley | or storage rack
  屏风 ?隔断 | room divider, folding screen, ?privacy screen, ?partition
  户外家具 庭院家具 户外桌椅 阳台桌椅 | patio furniture, outdoor furniture, garden furniture, patio set, bistro set
    沙滩躺椅 日光躺椅 | sun lounger, sunbed | also chair | or recliner
  讲台 演讲台 | lectern, podium
  办公家具 | office furniture
  卧室家具 | bedroom furniture, bedroom set
  客厅家具 | living room furniture
  餐厅家具 | dining room furniture, dining furniture
替换抽屉 ?抽屉 | replacement drawer, ?drawer
桌腿 桌脚 沙发脚 柜脚 家具脚 | furniture leg, table leg, sofa leg, desk leg | for furniture
桌面板 ?桌板 | table top, desk top panel | for table
桌脚垫 椅脚垫 椅脚套 桌脚套 家具脚垫 桌椅脚垫 | furniture pad, felt pad, chair leg protector, furniture slider | for furniture
床脚增高垫 家具增高垫 | bed riser, furniture riser | for furniture
搁脚板 ?脚踏板 | footrest
! 临床 河床 起床 赖床 尿床 温床 同床 卧床 专柜 掌柜 出柜 上柜 同桌 上桌 下架 上架 打架 吵架 绑架 框架 骨架 平台 后台 舞台 阳台 窗台 电台 | shelf life, off the shelf, shelf stable, table of contents, periodic table, help desk, front desk, bed time, bed and breakfast, bench press, stand up, stand alone
! 带抽屉
`;
