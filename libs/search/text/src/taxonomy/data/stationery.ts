/** Product types: stationery, office and art supplies. Model-written; `../parse-types.ts` describes the format. */
export const STATIONERY = `
办公用品 办公文具 办公耗材 文具办公 办公文教 文教用品 文化用品 办公用具 ?办公 | office supply, office product, office stationery, office essential, desk accessory, desk supply
  文具 文具用品 学习用品 学生用品 学生文具 学习文具 开学用品 | stationery, school supply, ?stationary, stationery supply
    笔 书写工具 | pen, writing instrument
      中性笔 水笔 签字笔 啫喱笔 碳素笔 水性笔 按动笔 刷题笔 | gel pen, gel ink pen, signing pen | or rollerball pen, ballpoint pen
      圆珠笔 原子笔 油笔 中油笔 园珠笔 | ballpoint pen, ?ballpoint, ball pen, biro | or gel pen
      走珠笔 宝珠笔 直液笔 | rollerball pen, rollerball | or gel pen
      钢笔 墨水笔 自来水笔 美工笔 | fountain pen
      可擦笔 热可擦笔 | erasable pen
      蘸水笔 玻璃笔 羽毛笔 | dip pen, quill pen
      铅笔 木铅笔 洞洞铅笔 | pencil, graphite pencil
        自动铅笔 活动铅笔 自动笔 铅芯笔 | mechanical pencil, propelling pencil
        彩色铅笔 彩铅 色铅笔 木颜色笔 | colored pencil, coloured pencil, color pencil, coloring pencil, colouring pencil, colour pencil | also art supply
        素描铅笔 素描笔 绘图铅笔 | drawing pencil, sketch pencil | also art supply | or pencil
      记号笔 马克笔 麦克笔 标记笔 | marker pen, ?marker
        油性笔 大头笔 油性记号笔 | permanent marker, ~sharpie | or marker pen
        白板笔 | whiteboard marker, dry erase marker
        油漆笔 丙烯笔 丙烯马克笔 | paint marker, paint pen, acrylic marker
      荧光笔 萤光笔 | highlighter pen, highlighter
      水彩笔 彩笔 彩色笔 | felt tip pen, coloring pen, watercolor pen, coloring marker, felt tip, colouring pen | also art supply | or marker pen
      勾线笔 针管笔 | fineliner, technical pen
      秀丽笔 软头笔 软笔 | brush pen, calligraphy pen | or calligraphy brush
    笔芯 ?替芯 中性笔芯 圆珠笔芯 | pen refill, ink refill | for pen
    铅芯 自动铅笔芯 铅笔芯 | pencil lead, lead refill | for mechanical pencil
    钢笔墨水 墨水 墨囊 | fountain pen ink, bottled ink, ?ink | for fountain pen
    握笔器 | pencil grip | for pencil
    橡皮 橡皮擦 擦胶 像皮 胶擦 擦子 | eraser, pencil eraser, ?rubber
    修正带 涂改带 改正带 立可带 改错带 | correction tape | or correction fluid
    修正液 涂改液 立可白 修正笔 | correction fluid, white out, correction pen, tippex, wite out | or correction tape
    卷笔刀 削笔刀 转笔刀 削笔器 铅笔刀 笔刨 削笔机 铅笔刨 削铅笔机 | pencil sharpener, ?sharpener
    文具盒 笔袋 铅笔盒 笔盒 文具袋 铅笔袋 | pencil case, pencil pouch, pencil box, pen case
    文具套装 文具礼盒 | stationery set
    尺子 尺 直尺 间尺 套尺 | ruler, ruler set
      三角尺 三角板 | set square, triangle ruler
      量角器 | protractor
    圆规 | drawing compass, drafting compass, ?compass
    本子 笔记本 记事本 本册 记录本 笔记簿 簿 软抄本 硬抄本 笔记本子 记事簿 胶套本 | paper notebook, notebook, notepad, writing pad, legal pad, jotter
      日记本 密码本 | diary, ?journal | or paper notebook
      手账本 手帐本 手账 手帐 | bullet journal, travelers notebook | or paper notebook
      日程本 计划本 效率手册 | planner, ?agenda, day planner | or paper notebook
      活页本 | loose leaf notebook, binder notebook | or paper notebook
      线圈本 | spiral notebook | or paper notebook
      作业本 练习本 练习簿 田字格本 英语本 拼音本 作文本 数学本 生字本 | exercise book, composition book, composition notebook | or paper notebook
      错题本 | correction notebook | or paper notebook
      草稿本 | scratch pad | or paper notebook
      记账本 账本 账簿 | ledger book, account book, budget book
      同学录 毕业留言册 | autograph book
      通讯录 电话本 | address book
    便利贴 便签 便签纸 便签本 便条纸 便条贴 N次贴 百事贴 便笺 | sticky note, memo pad, post-it, post-it note
    索引贴 指示标签 | index tab, page flag, page marker | or sticky note
    贴纸 贴画 贴贴纸 手账贴纸 贴纸包 | sticker, ?decal
    书签 | bookmark
    书皮 包书皮 书套 包书膜 包书纸 | book cover, book sleeve | for book
    书立 书挡 书靠 | bookend
    阅读架 读书架 看书架 | book stand, book holder, reading stand
    写字垫板 书写板夹 板夹 写字板夹 | clipboard
    笔筒 笔架 笔插 | pen holder, pencil holder, pen cup, pencil cup
    信封 | envelope
    信纸 信笺 稿纸 | letter paper, writing paper
    明信片 | postcard
    地球仪 | world globe, ?globe
    算盘 | abacus
    胶水 液体胶 文具胶 | glue, liquid glue, school glue
      固体胶 胶棒 固体胶棒 口红胶 | glue stick, ~pritt stick | or glue
      白乳胶 白胶 手工胶 | white glue, pva glue, craft glue | or glue
    点点胶 | glue tape, glue dot | or double sided tape, glue stick
    胶带 胶纸 胶布 | adhesive tape, ?tape, sticky tape
      透明胶带 透明胶 | clear tape, transparent tape, scotch tape, sellotape | or adhesive tape
      双面胶 双面胶带 | double sided tape, mounting tape
      和纸胶带 手账胶带 | washi tape
    胶带座 胶带切割器 | tape dispenser | for adhesive tape
    剪刀 剪子 较剪 | scissors, scissor
    美工刀 裁纸刀 壁纸刀 笔刀 介刀 界刀 | craft knife, utility knife, box cutter, stanley knife, hobby knife
    计数棒 小棒学具 | counting rod, counting stick
    红领巾 | young pioneer scarf
  纸张 办公用纸 | office paper, ?paper
    打印纸 复印纸 A4纸 A3纸 影印纸 A4打印纸 A4复印纸 白纸 | printer paper, copy paper, a4 paper, printing paper, copier paper, multipurpose paper
    相纸 照片纸 相片纸 | photo paper
    热敏纸 收银纸 小票纸 | thermal paper, receipt paper
    标签纸 标签贴 不干胶 不干胶标签 姓名贴 ?标签 | label sticker, adhesive label, address label, shipping label, ?label
    卡纸 彩纸 彩色卡纸 | cardstock, construction paper, colored paper
    复写纸 | carbon paper
    硫酸纸 描图纸 拷贝纸 | tracing paper, vellum
    草稿纸 演算纸 | scratch paper | or scratch pad, printer paper
    活页纸 活页替芯 | loose leaf paper, filler paper
    方格纸 坐标纸 | graph paper, grid paper
    索引卡 空白卡片 | index card
  文件夹 资料夹 档案夹 快劳 | file folder, folder, document folder | or document pouch
    活页夹 打孔夹 | ring binder, binder, lever arch file | or file folder
    资料册 插页文件夹 | display book, presentation book | or file folder
    风琴包 风琴夹 试卷夹 | expanding file, accordion folder | or file folder
    抽杆夹 拉杆夹 | report cover | or file folder
  文件袋 档案袋 资料袋 试卷袋 | document pouch, document envelope, file pouch, sheet protector, punched pocket, plastic wallet | or file folder
  档案盒 文件盒 资料盒 | file box, box file | or file organizer
  文件架 文件框 文件筐 文件栏 | file organizer, letter tray, magazine file, file holder | or file box
  订书机 订书器 钉书机 | stapler
  订书钉 订书针 钉书针 | staple | for stapler
  起钉器 | staple remover
  打孔器 打孔机 | hole punch, hole puncher, paper punch
  回形针 曲别针 回纹针 万字夹 万字针 | paper clip
  长尾夹 燕尾夹 票夹 | binder clip, bulldog clip
  图钉 工字钉 大头针 按钉 | push pin, thumbtack, drawing pin
  橡皮筋 牛皮筋 | rubber band, elastic band
  计算器 计数机 | calculator
    科学计算器 函数计算器 | scientific calculator, graphing calculator
  印章 图章 橡皮章 姓名章 | rubber stamp, ?stamp, name stamp
    火漆印章 火漆 | wax seal, wax seal stamp, sealing wax
  印泥 印台 印油 | ink pad, stamp pad, stamp ink
  白板 ?写字板 | whiteboard, dry erase board
  黑板 小黑板 | blackboard, chalkboard | or whiteboard
  软木板 留言板 公告板 | bulletin board, cork board, notice board
  黑板擦 白板擦 板擦 | board eraser, whiteboard eraser
  粉笔 | chalk, sidewalk chalk
  日历 月历 年历 日历本 | calendar
    台历 桌历 | desk calendar | or calendar
    挂历 | wall calendar | or calendar
  名片 | business card
  名片盒 名片夹 名片册 | business card holder, business card case
  工牌 胸卡 工作证 工牌套 | id badge, badge holder, name badge, badge reel
  奖状 荣誉证书 | award certificate, certificate paper
  收据 收据本 送货单 记账凭证 | receipt book, invoice book
  切纸机 裁纸机 切纸刀 | paper cutter, paper trimmer | or craft knife
  塑封膜 过塑膜 | laminating pouch, laminating sheet
  拆信刀 | letter opener
  切割垫 切割板 | cutting mat
  放大镜 | magnifying glass, magnifier
  桌面收纳 桌面收纳盒 办公桌收纳 | desk organizer, desk tidy | also home storage | or storage box, pen holder
  蓝丁胶 无痕胶泥 | mounting putty, sticky tack, blu tack
  翻页挂纸 白板纸 | flip chart, easel pad
  激光笔 镭射笔 雷射笔 激光指示笔 指星笔 | laser pointer, laser pen | or presentation remote
  计数器 | tally counter, click counter
  袖章 袖标 | duty armband
美术用品 画材 绘画用品 画具 绘画工具 | art supply, painting supply, drawing supply | also stationery
  颜料 绘画颜料 | artist paint, art paint, ?paint, ?pigment
    水彩颜料 固体水彩 ?水彩 | watercolor paint, ?watercolor, ?watercolour, watercolour paint | or gouache
    水粉颜料 ?水粉 | gouache, poster paint, tempera paint | or watercolor paint, acrylic paint
    丙烯颜料 ?丙烯 压克力颜料 塑胶彩 | acrylic paint, ?acrylics
    油画颜料 | oil paint
    国画颜料 | chinese painting pigment
    手指画颜料 | finger paint
  画笔 油画笔 水粉笔 美术画笔 | artist brush, paint brush, watercolor brush
  蜡笔 | crayon, wax crayon | or felt tip pen
    油画棒 炫彩棒 | oil pastel | or crayon
  色粉笔 色粉棒 | soft pastel, chalk pastel, ?pastels
  炭笔 炭条 | charcoal pencil, drawing charcoal | or drawing pencil
  画纸 绘画纸 美术纸 | drawing paper, art paper | or sketchbook
    素描纸 | sketch paper | or drawing paper, sketchbook
    水彩纸 水粉纸 | watercolor paper, watercolour paper
  素描本 速写本 图画本 画画本 绘画本 | sketchbook, sketch pad, drawing pad | or drawing paper
  画布 油画布 油画框 | artist canvas, stretched canvas, canvas panel, ?canvas
  画板 素描板 速写板 | drawing board
  画架 | easel
  调色盘 调色板 调色盒 | paint palette, ?palette
  油画刮刀 调色刀 | palette knife
  绘画套装 画画套装 画笔套装 | art set, drawing set, painting set
  绘图模板 镂空模板 | stencil
  书法用品 文房四宝 | calligraphy supply, calligraphy set
    毛笔 书法笔 ~狼毫 ~羊毫 ~兼毫 | calligraphy brush, chinese brush, ink brush
    墨汁 墨液 墨条 墨锭 | calligraphy ink, ink stick, sumi ink
    宣纸 毛边纸 书法纸 | xuan paper, calligraphy paper
    砚台 砚 墨碟 | inkstone
    镇纸 镇尺 | paperweight
    水写布 | water writing cloth
    字帖 练字帖 练字本 描红本 | copybook, handwriting workbook
  定画液 | fixative
  油画底料 | gesso
  调色油 松节油 | painting medium, turpentine
! 一笔 这笔 每笔 单笔 随笔 文笔 亲笔 手笔 伏笔 主笔 执笔 工笔 五笔 英尺 公尺 平方尺 咫尺 市尺 无标签 | private label, black label, red label, gold label, blue label, glue free, no glue, on paper, around the globe
`;
