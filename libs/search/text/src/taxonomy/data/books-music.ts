/** Product types: books, recordings and musical instruments. Model-written; `../parse-types.ts` describes the format. */
export const BOOKS_MUSIC = `
图书 书 书籍 书本 读物 ?平装本 ?精装本 书刊 书藉 | book, ?paperback, ?hardcover, ?hardback
  文学书 文学作品 ?文学 | literature book, ?literature
    小说 长篇小说 小说集 短篇小说 | novel, ?fiction, fiction book, short story
      科幻小说 | science fiction novel, ?science fiction, sci-fi novel
      推理小说 悬疑小说 侦探小说 | mystery novel, detective novel, thriller novel, crime novel
      言情小说 爱情小说 | romance novel
      武侠小说 | wuxia novel
      奇幻小说 玄幻小说 | fantasy novel
      轻小说 | light novel
    名著 世界名著 文学名著 四大名著 | literary classic, classic literature | or literature book
    散文集 散文 随笔集 | essay collection
    诗集 ?诗歌 ?诗词 ?古诗 ~唐诗三百首 | poetry book, poetry, ?poem
  传记 自传 回忆录 人物传记 | biography, autobiography, memoir
  漫画书 ?漫画 连环画 小人书 | comic book, ?comic, manga, graphic novel
  童书 儿童读物 儿童图书 少儿图书 儿童书 | children's book, childrens book, kids book
    绘本 图画书 儿童绘本 | picture book | or storybook, board book
    故事书 童话书 童话故事 睡前故事 | storybook, fairy tale book, bedtime story | or picture book
    早教书 启蒙书 纸板书 洞洞书 | board book, baby book | or picture book
    立体书 翻翻书 | pop-up book, lift the flap book | or picture book
    布书 | cloth book, soft book
    发声书 点读书 | sound book
    贴纸书 安静书 | sticker book, activity book, busy book
  涂色书 填色书 涂色本 填色本 | coloring book, colouring book
  课外书 课外读物 | extracurricular reader | or children's book, literary classic
  教材 课本 教科书 ?教程 教材书 | textbook, course book, school book
  教辅 教辅书 辅导书 参考书 教辅资料 | study guide, study aid
    练习册 习题集 习题册 口算题卡 题库 | workbook, practice book | or study guide
    试卷 ?真题 模拟卷 测试卷 卷子 考卷 | practice test, exam paper, past paper | or study guide
    作文书 作文选 作文大全 | essay writing book
    单词书 词汇书 | vocabulary book
    考试用书 考研书 考试教材 | test prep book, exam prep book | or practice test
  工具书 | reference book
    词典 字典 辞典 ~新华字典 | dictionary, thesaurus
    百科全书 ?百科 | encyclopedia, encyclopaedia | or popular science book
    地图册 地图集 | atlas | or map
  科普书 科普读物 | popular science book, science book | or encyclopedia
  历史书 史书 | history book
  哲学书 | philosophy book
  心理学书 心理学书籍 | psychology book
  经管书 管理书 经济学书 理财书 | business book, finance book
  励志书 励志书籍 | self-help book
  计算机书 编程书 计算机书籍 编程书籍 | programming book, computer book
  法律书 法律书籍 | law book
  医学书 中医书 养生书 | medical book, health book
  育儿书 育儿书籍 胎教书 | parenting book
  菜谱 ?食谱 烹饪书 菜谱书 | cookbook, recipe book, cookery book
  旅游书 旅行指南 旅游指南 | travel guide, guidebook
  画册 画集 摄影集 写真集 | art book, photography book, coffee table book
  古籍 国学书 线装书 | chinese classic book
  圣经 | bible
  乐谱 琴谱 曲谱 钢琴谱 吉他谱 | sheet music, songbook, music book
  电子书 | ebook
  有声书 有声读物 | audiobook
  英文原版书 外文书 原版书 | foreign language book
  宗教书籍 佛经 经书 | religious book
  益智书 数独书 迷宫书 | puzzle book, sudoku book, crossword book
杂志 期刊 | magazine, periodical
报纸 报刊 | newspaper
地图 | map, wall map, road map | or atlas
音像制品 音像 | music and video recording
  唱片 音乐专辑 ?专辑 | music album, ?album, ?record
    黑胶唱片 黑胶碟 ?黑胶 | vinyl record, lp record, ?vinyl, ?lp
    音乐CD CD唱片 CD碟 车载CD | music cd, audio cd, ?cd | or music album
    磁带 录音带 | cassette tape, ?cassette
  影碟 电影碟片 碟片 DVD碟片 | video disc, ?dvd, ?movie, dvd movie
    蓝光碟 蓝光影碟 | blu-ray disc, ?blu-ray
乐器 乐器用品 | musical instrument, music instrument, ?instrument
  键盘乐器 | keyboard instrument
    钢琴 ~三角钢琴 | piano
      电钢琴 数码钢琴 电子钢琴 | digital piano, electric piano | or electronic keyboard
    电子琴 电子键盘 手卷钢琴 电子琴键盘 | electronic keyboard, keyboard piano, piano keyboard, music keyboard, ?keyboard | or digital piano
    合成器 | synthesizer, synth | or midi keyboard
    MIDI键盘 MIDI控制器 打击垫 | midi keyboard, midi controller
    手风琴 | accordion
    口风琴 | melodica
  弦乐器 | string instrument, stringed instrument
    吉他 结他 吉它 | guitar
      木吉他 民谣吉他 原声吉他 电箱吉他 木结他 | acoustic guitar, folk guitar | or classical guitar
      古典吉他 | classical guitar | or acoustic guitar
      电吉他 电结他 | electric guitar
    贝斯 贝司 电贝斯 贝斯吉他 | bass guitar, electric bass, ?bass
    尤克里里 乌克丽丽 夏威夷吉他 | ukulele, uke
    小提琴 | violin, fiddle
    中提琴 | viola
    大提琴 | cello
    低音提琴 | double bass
    竖琴 莱雅琴 里拉琴 | harp, lyre
    班卓琴 | banjo
    曼陀林 | mandolin
  民族乐器 民乐器 | chinese instrument, traditional chinese instrument
    古筝 | guzheng, chinese zither | also string instrument
    古琴 七弦琴 | guqin | also string instrument
    二胡 胡琴 | erhu | also string instrument
    琵琶 | pipa, chinese lute | also string instrument
    扬琴 | yangqin, dulcimer | also string instrument
    中阮 | ruan | also string instrument
    马头琴 | morin khuur | also string instrument
    笛子 竹笛 横笛 | bamboo flute, dizi | also wind instrument
    洞箫 箫 | xiao flute | also wind instrument
    葫芦丝 巴乌 | hulusi, gourd flute | also wind instrument
    唢呐 | suona | also wind instrument
    陶埙 埙 | xun | also wind instrument
  管乐器 吹奏乐器 | wind instrument, woodwind, brass instrument
    口琴 | harmonica, mouth organ
    长笛 | flute
    竖笛 直笛 | soprano recorder, descant recorder, ?recorder
    陶笛 | ocarina
    萨克斯 萨克斯风 萨克斯管 色士风 | saxophone, sax
    单簧管 黑管 | clarinet
    双簧管 | oboe
    小号乐器 ~降B调小号 | trumpet, cornet
    长号 | trombone
    圆号 | french horn
    电吹管 | wind synthesizer, electronic wind instrument
    卡祖笛 | kazoo
    大号乐器 上低音号 | tuba, euphonium
    巴松管 低音管 | bassoon
    短笛 | piccolo
  打击乐器 | percussion instrument, ?percussion
    鼓 | musical drum, ?drum
      架子鼓 爵士鼓 | drum set, drum kit
        电子鼓 电鼓 | electronic drum, electronic drum set, electric drum
      非洲鼓 手鼓 | djembe, hand drum, bongo
      箱鼓 卡洪鼓 | cajon
      军鼓 小军鼓 | snare drum
      腰鼓 | waist drum
      空灵鼓 钢舌鼓 手碟 | steel tongue drum, handpan
      铃鼓 | tambourine
    木琴 马林巴 钟琴 | xylophone, glockenspiel, marimba
    镲片 镲 钹 | cymbal, hi-hat
    铜锣 锣 | gong
    沙锤 沙槌 | maraca
    三角铁 | musical triangle
    快板 响板 | castanet, clapper
    颂钵 | singing bowl
  拇指琴 卡林巴 卡林巴琴 | kalimba, thumb piano
乐器配件 | instrument accessory, musical instrument accessory | for musical instrument
  琴弦 | instrument string, ?strings, bass string, ukulele string, cello string
    吉他弦 吉他琴弦 | guitar string | for guitar
    小提琴弦 | violin string | for violin
  拨片 吉他拨片 | guitar pick, plectrum, ?pick | for guitar
  变调夹 | capo | for guitar
  吉他背带 | guitar strap | for guitar
  琴包 琴盒 吉他包 | instrument case, gig bag, guitar case, guitar bag, violin case
  琴架 吉他架 电子琴架 | instrument stand, guitar stand
  谱架 乐谱架 谱台 | music stand, sheet music stand
  琴凳 钢琴凳 | piano bench, piano stool | for piano
  钢琴罩 琴罩 | piano cover | for piano
  延音踏板 | sustain pedal | for piano, electronic keyboard
  调音器 校音器 | instrument tuner, guitar tuner, ?tuner
  节拍器 | metronome
  效果器 吉他效果器 | effects pedal, guitar pedal, ?pedal, stompbox, overdrive pedal, distortion pedal, delay pedal, looper pedal | for guitar
  吉他音箱 乐器音箱 | guitar amplifier, guitar amp, bass amp | for guitar
  吉他拾音器 | guitar pickup, ?pickup, humbucker | for guitar
  鼓棒 鼓槌 | drum stick | for musical drum
  哑鼓 哑鼓垫 | drum practice pad | for musical drum
  琴弓 | violin bow, cello bow | for violin, cello
  松香 | rosin
  哨片 簧片 | saxophone reed, clarinet reed, ?reed | for wind instrument
  笛头 号嘴 | instrument mouthpiece, ?mouthpiece | for wind instrument
  古筝指甲 义甲 | guzheng pick | for guzheng
  鼓皮 | drum head, drum skin
  效果器板 | pedalboard
  小提琴肩托 肩托 | shoulder rest
  乐器连接线 吉他线 | instrument cable, guitar cable, guitar lead | also audio cable
! 说明书 证书 秘书 文书 协议书 合同书 保证书 授权书 通知书 承诺书 鉴定书 申请书 情书 楷书 行书 草书 隶书 篆书 小红书 飞书 脸书 读书 看书 念书 背书 教书 板书 打鼓 起鼓 鼓鼓 不鼓 花鼓 刹车鼓 轮鼓 钢琴烤漆 钢琴漆 钢琴黑 高德地图 百度地图 | piano black, piano finish, deep bass, extra bass, super bass, heavy bass, track record, world record, heat map, novel design
`;
