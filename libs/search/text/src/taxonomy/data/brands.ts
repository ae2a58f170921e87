/** Model-written brands, one a line (Chinese names | Latin-script names), where `?` marks a name that is also an ordinary word. */
export const BRANDS = `
华为 | Huawei
?苹果 | ?Apple
?小米 | Xiaomi, ?Mi
红米 | Redmi
?荣耀 | ?Honor
?三星 | Samsung
欧珀 | OPPO
维沃 | vivo
一加 | OnePlus
?真我 | realme
魅族 | Meizu
中兴 | ZTE
努比亚 | Nubia
红魔 | RedMagic
黑鲨 | Black Shark
诺基亚 | Nokia
摩托罗拉 | Motorola, ?Moto
?黑莓 | ?BlackBerry
酷派 | Coolpad
金立 | Gionee
传音 | Transsion
谷歌 | Google
微软 | Microsoft
亚马逊 | Amazon
索尼 | Sony
?联想 | Lenovo
惠普 | HP, Hewlett-Packard
戴尔 | Dell
华硕 | Asus
宏碁 宏基 | Acer
微星 | MSI
技嘉 | ?Gigabyte
华擎 | ASRock
?神舟 | Hasee
?外星人 | Alienware
玩家国度 | ROG
机械革命 | Mechrevo
?雷神 | Thunderobot
?机械师 | Machenike
东芝 | Toshiba
富士通 | Fujitsu
英特尔 | Intel
英伟达 | Nvidia
超威半导体 | AMD
高通 | Qualcomm
联发科 | MediaTek
七彩虹 | ?Colorful
影驰 | Galax
索泰 | Zotac
铭瑄 | Maxsun
金士顿 | Kingston
闪迪 | SanDisk
西部数据 西数 | Western Digital, WD
希捷 | Seagate
铠侠 | Kioxia
雷克沙 | Lexar
英睿达 | ?Crucial
威刚 | ADATA
芝奇 | G.Skill
朗科 | Netac
爱国者 | aigo
美商海盗船 ?海盗船 | Corsair
酷冷至尊 | Cooler Master
九州风神 | DeepCool
利民 | Thermalright
航嘉 | Huntkey
罗技 | Logitech
雷蛇 | Razer
雷柏 | Rapoo
赛睿 | SteelSeries
双飞燕 | A4Tech
达尔优 | Dareu
明基 | BenQ
优派 | ViewSonic
冠捷 | AOC
惠科 | HKC
京东方 | BOE
普联 | TP-Link
腾达 | Tenda
?水星 | ?Mercury
网件 | Netgear
友讯 | D-Link
思科 | Cisco
锐捷 | Ruijie
华三 新华三 | H3C
群晖 | Synology
威联通 | QNAP
绿联 | Ugreen
倍思 | Baseus
安克 | Anker
品胜 | Pisen
罗马仕 | Romoss
贝尔金 | Belkin
摩米士 | Momax
图拉斯 | Torras
亿色 | ESR
耐尔金 | Nillkin
奥睿科 | Orico
南孚 | Nanfu
金霸王 | Duracell
劲量 | Energizer
爱乐普 | eneloop
正浩 | EcoFlow
电小二 | Jackery
佳能 | Canon
尼康 | Nikon
?富士 | Fujifilm, ?Fuji
徕卡 | Leica
哈苏 | Hasselblad
奥林巴斯 | Olympus
宾得 | Pentax
理光 | Ricoh
适马 | ?Sigma
腾龙 | Tamron
蔡司 | Zeiss
柯达 | Kodak
宝丽来 | Polaroid
大疆 | DJI
影石 | Insta360
智云 | Zhiyun
神牛 | Godox
曼富图 | Manfrotto
海康威视 海康 | Hikvision
大华 | Dahua
?萤石 | EZVIZ
爱普生 | Epson
?兄弟 | ?Brother
施乐 | Xerox
京瓷 | Kyocera
奔图 | Pantum
利盟 | Lexmark
极米 | XGIMI
当贝 | Dangbei
奥图码 | Optoma
漫步者 | Edifier
森海塞尔 | Sennheiser
铁三角 | Audio-Technica
舒尔 | Shure
拜亚动力 拜雅 | Beyerdynamic
爱科技 | AKG
哈曼卡顿 | Harman Kardon
马歇尔 | Marshall
捷波朗 | Jabra
缤特力 | Plantronics
韶音 | Shokz
飞傲 | FiiO
水月雨 | Moondrop
惠威 | HiVi
天龙 | Denon
马兰士 | Marantz
?先锋 | ?Pioneer
雅马哈 | Yamaha
宝华韦健 | Bowers & Wilkins
纽曼 | Newsmy
任天堂 | Nintendo
世嘉 | Sega
佳明 | Garmin
颂拓 | Suunto
高驰 | Coros
科大讯飞 讯飞 | iFlytek
?步步高 | BBK
掌阅 | iReader
文石 | Boox
和冠 | Wacom
树莓派 | Raspberry Pi
海尔 | Haier
?美的 | Midea
格力 | Gree
海信 | Hisense
创维 | Skyworth
长虹 | Changhong
康佳 | Konka
奥克斯 | ?AUX
格兰仕 | Galanz
?小天鹅 | Little Swan
卡萨帝 | Casarte
容声 | Ronshen
美菱 | Meiling
科龙 | Kelon
志高 | Chigo
澳柯玛 | Aucma
松下 | Panasonic
夏普 | ?Sharp
日立 | Hitachi
三菱 | Mitsubishi
大金 | Daikin
三洋 | Sanyo
乐金 | LG
飞利浦 | Philips
西门子 | Siemens
博世 | Bosch
美诺 | Miele
伊莱克斯 | Electrolux
惠而浦 | ?Whirlpool
戴森 | Dyson
博朗 | Braun
德龙 | De'Longhi, DeLonghi
凯膳怡 | KitchenAid
摩飞 | Morphy Richards
九阳 | Joyoung
苏泊尔 | Supor
?小熊 | ?Bear
北鼎 | Buydeem
东菱 | Donlim
?老板 | Robam
方太 | Fotile
华帝 | Vatti
万和 | Vanward
万家乐 | ?Macro
林内 | Rinnai
能率 | Noritz
AO史密斯 | A.O. Smith, AO Smith
阿里斯顿 | Ariston
科沃斯 | Ecovacs
石头科技 ?石头 | Roborock
追觅 | Dreame
云鲸 | Narwal
添可 | Tineco
莱克 | Lexy
?必胜 | Bissell
卡赫 | Karcher
德尔玛 | Deerma
艾美特 | Airmate
飞科 | Flyco
徕芬 | Laifen
米家 | Mijia
云米 | Viomi
沁园 | Qinyuan
安吉尔 | ?Angel
碧然德 | Brita
霍尼韦尔 | Honeywell
布鲁雅尔 | Blueair
象印 | Zojirushi
虎牌 | ?Tiger
福库 | ?Cuckoo
惠人 | Hurom
奥普 | Aupu
傲胜 | OSIM
奥佳华 | Ogawa
倍轻松 | Breo
洁碧 | Waterpik
耐克 | Nike
阿迪达斯 阿迪 | Adidas
彪马 | Puma
锐步 | Reebok
新百伦 | New Balance
亚瑟士 | Asics
美津浓 | Mizuno
安德玛 | Under Armour
斯凯奇 | Skechers
匡威 | Converse
范斯 万斯 | ?Vans
斐乐 | Fila
?乔丹 | ?Jordan
李宁 | Li-Ning
安踏 | Anta
特步 | Xtep
鸿星尔克 | Erke
匹克 | ?Peak
?回力 | ?Warrior
?飞跃 | Feiyue
卡帕 ?背靠背 | Kappa
茵宝 | Umbro
迪桑特 | Descente
索康尼 | Saucony
布鲁克斯 | ?Brooks
鬼冢虎 | Onitsuka Tiger
萨洛蒙 | Salomon
始祖鸟 | Arc'teryx, Arcteryx
北面 | The North Face, North Face
?哥伦比亚 | ?Columbia
巴塔哥尼亚 | Patagonia
?猛犸象 | Mammut
?土拨鼠 | ?Marmot
狼爪 | Jack Wolfskin
迈乐 | Merrell
探路者 | Toread
凯乐石 | Kailas
?骆驼 | ?Camel
牧高笛 | Mobi Garden
挪客 | Naturehike
迪卡侬 | Decathlon
露露乐蒙 | Lululemon
尤尼克斯 | Yonex
威克多 | ?Victor
威尔胜 | Wilson
斯伯丁 | Spalding
百保力 | Babolat
红双喜 | DHS, Double Happiness
斯蒂卡 | Stiga
摩腾 | ?Molten
速比涛 | Speedo
阿瑞娜 | ?Arena
捷安特 | ?Giant
美利达 | Merida
崔克 | ?Trek
?闪电 | ?Specialized
喜德盛 | XDS
大行 | Dahon
禧玛诺 | Shimano
达亿瓦 | Daiwa
卡拉威 | Callaway
泰勒梅 | TaylorMade
优衣库 | Uniqlo
无印良品 | Muji
飒拉 | Zara
盖璞 | ?Gap
李维斯 | Levi's, Levis
威格 | Wrangler
杰克琼斯 | Jack & Jones, Jack Jones
思莱德 | ?Selected
海澜之家 | HLA
森马 | Semir
美特斯邦威 美邦 | Metersbonwe
以纯 | Yishion
真维斯 | Jeanswest
班尼路 | Baleno
佐丹奴 | Giordano
太平鸟 | Peacebird
波司登 | Bosideng
雅戈尔 | Youngor
七匹狼 | Septwolves
九牧王 | Joeone
利郎 | Lilanz
劲霸 | K-Boxing
?红豆 | Hodo
?鄂尔多斯 | Erdos
江南布衣 | JNBY
欧时力 | Ochirly
伊芙丽 | Eifini
茵曼 | Inman
韩都衣舍 | HSTYLE
马克华菲 | Mark Fairwhale
蕉内 | Bananain
蕉下 | Beneunder
爱慕 | Aimer
曼妮芬 | Maniform
黛安芬 | ?Triumph
华歌尔 | Wacoal
维多利亚的秘密 维密 | Victoria's Secret
三枪 | Threegun
浪莎 | Langsha
?花花公子 | Playboy
皮尔卡丹 | Pierre Cardin
金利来 | Goldlion
拉夫劳伦 | Ralph Lauren
汤米希尔费格 | Tommy Hilfiger
卡尔文克莱恩 | Calvin Klein, CK
法国鳄鱼 | Lacoste
雨果博斯 | Hugo Boss
加拿大鹅 | Canada Goose
盟可睐 蒙口 | Moncler
路易威登 | Louis Vuitton, LV
古驰 古奇 | Gucci
香奈儿 | Chanel
迪奥 | Dior
爱马仕 | Hermes
普拉达 | Prada
博柏利 巴宝莉 | Burberry
范思哲 | Versace
阿玛尼 | Armani
纪梵希 | Givenchy
圣罗兰 | Saint Laurent, YSL, Yves Saint Laurent
巴黎世家 | Balenciaga
芬迪 | Fendi
思琳 赛琳 | Celine
罗意威 | Loewe
葆蝶家 | Bottega Veneta
华伦天奴 | Valentino
菲拉格慕 | Ferragamo
缪缪 | Miu Miu
蔻依 | Chloe
杜嘉班纳 | Dolce & Gabbana
杰尼亚 | Zegna
蔻驰 | ?Coach
迈克高仕 | Michael Kors
汤丽柏琦 | Tory Burch
珑骧 | Longchamp
芙拉 | Furla
新秀丽 | Samsonite
美旅 | American Tourister
日默瓦 | Rimowa
途明 | Tumi
?外交官 | ?Diplomat
杰斯伯 | JanSport
百丽 | ?Belle
达芙妮 | Daphne
思加图 | Staccato
天美意 | Teenmix
奥康 | Aokang
红蜻蜓 | Red Dragonfly
其乐 | Clarks
爱步 | ECCO
添柏岚 天伯伦 | Timberland
马汀博士 | Dr. Martens
卡骆驰 | Crocs
勃肯 | Birkenstock
?哈瓦那 | Havaianas
雷朋 | Ray-Ban
欧克利 | Oakley
?暴龙 | Bolon
依视路 | Essilor
劳力士 | Rolex
欧米茄 | ?Omega
浪琴 | Longines
天梭 | Tissot
卡西欧 | Casio
?精工 | Seiko
西铁城 | ?Citizen
斯沃琪 | ?Swatch
百达翡丽 | Patek Philippe
江诗丹顿 | Vacheron Constantin
爱彼 | Audemars Piguet
积家 | Jaeger-LeCoultre
?万国 | IWC
帝舵 | Tudor
美度 | Mido
泰格豪雅 | TAG Heuer
百年灵 | Breitling
汉米尔顿 | Hamilton
天美时 | Timex
飞亚达 | Fiyta
罗西尼 | Rossini
丹尼尔惠灵顿 | Daniel Wellington
卡地亚 | Cartier
蒂芙尼 | Tiffany
宝格丽 | Bulgari, Bvlgari
梵克雅宝 | Van Cleef & Arpels
施华洛世奇 | Swarovski
潘多拉 | Pandora
周大福 | Chow Tai Fook
周生生 | Chow Sang Sang
六福 | Lukfook
老凤祥 | Lao Feng Xiang
芝宝 | Zippo
欧莱雅 巴黎欧莱雅 | L'Oreal, Loreal
兰蔻 | Lancome
雅诗兰黛 | Estee Lauder
资生堂 | Shiseido
倩碧 | Clinique
科颜氏 | Kiehl's
海蓝之谜 | La Mer
赫莲娜 | Helena Rubinstein
娇兰 | Guerlain
娇韵诗 | Clarins
希思黎 | Sisley
碧欧泉 | Biotherm
悦木之源 | ?Origins
欧舒丹 | L'Occitane
玉兰油 | Olay
雅漾 | Avene
理肤泉 | La Roche-Posay
薇姿 | Vichy
贝德玛 | Bioderma
修丽可 | SkinCeuticals
适乐肤 | CeraVe
丝塔芙 | Cetaphil
露得清 | Neutrogena
妮维雅 | Nivea
?凡士林 | Vaseline
旁氏 | Pond's
曼秀雷敦 | Mentholatum
珂润 | Curel
芙丽芳丝 | Freeplus
黛珂 | Decorte
高丝 | Kose
雪肌精 | Sekkisei
肌肤之钥 | Cle de Peau, CPB
怡丽丝尔 | ?Elixir
安热沙 安耐晒 | Anessa
碧柔 | Biore
芳珂 | Fancl
茵芙莎 | IPSA
植村秀 | Shu Uemura
雪花秀 | Sulwhasoo
兰芝 | Laneige
悦诗风吟 | Innisfree
美迪惠尔 | Mediheal
蒂佳婷 | Dr. Jart
美宝莲 | Maybelline
魅可 | ?MAC
芭比波朗 | Bobbi Brown
汤姆福特 | Tom Ford
露华浓 | Revlon
贝玲妃 | ?Benefit
玫珂菲 | Make Up For Ever
伊丽莎白雅顿 雅顿 | Elizabeth Arden
祖玛珑 祖马龙 | Jo Malone
蒂普提克 | Diptyque
伊索 | Aesop
丝芙兰 | Sephora
完美日记 | Perfect Diary
花西子 | Florasis
橘朵 | Judydoll
卡姿兰 | Carslan
毛戈平 | Maogeping
珀莱雅 | Proya
薇诺娜 | Winona
百雀羚 | Pechoin
自然堂 | Chando
佰草集 | Herborist
韩束 | Kans
丸美 | Marubi
欧诗漫 | OSM
?大宝 | Dabao
海飞丝 | Head & Shoulders
潘婷 | Pantene
飘柔 | ?Rejoice
沙宣 | Vidal Sassoon
清扬 | ?Clear
多芬 | ?Dove
?力士 | ?Lux
施华蔻 | Schwarzkopf
卡诗 | Kerastase
舒肤佳 | ?Safeguard
滴露 | Dettol
威露士 | Walch
六神 | Liushen
高露洁 | Colgate
佳洁士 | ?Crest
欧乐B | Oral-B
舒适达 | Sensodyne
好来 ?黑人 | Darlie
狮王 | ?Lion
李施德林 | Listerine
云南白药 | Yunnan Baiyao
舒客 | Saky
吉列 | Gillette
薇婷 | Veet
护舒宝 | ?Whisper
苏菲 | Sofy
高洁丝 | Kotex
乐而雅 | Laurier
杜蕾斯 | Durex
冈本 | Okamoto
杰士邦 | Jissbon
宝洁 | Procter & Gamble, P&G
联合利华 | Unilever
花王 | Kao
强生 | Johnson & Johnson, Johnson's
汰渍 | ?Tide
碧浪 | Ariel
?奥妙 | OMO
立白 | Liby
白猫 | Whitecat
?熊猫 | ?Panda
好太太 | Hotata
蓝月亮 | Blue Moon
金纺 | ?Comfort
当妮 | ?Downy
威猛先生 | Mr Muscle
维达 | Vinda
得宝 | ?Tempo
舒洁 | Kleenex
心相印 | Mind Act Upon Mind
洁柔 | C&S
可口可乐 | Coca-Cola
百事 | Pepsi
雪碧 | Sprite
芬达 | Fanta
七喜 | 7UP
美年达 | Mirinda
美汁源 | Minute Maid
红牛 | Red Bull
佳得乐 | Gatorade
宝矿力水特 宝矿力 | Pocari Sweat
?脉动 | Mizone
农夫山泉 | Nongfu Spring
怡宝 | C'estbon
百岁山 | Ganten
依云 | Evian
巴黎水 | Perrier
圣培露 | San Pellegrino
娃哈哈 | Wahaha
元气森林 | Genki Forest, Chi Forest
王老吉 | Wanglaoji, Wong Lo Kat
加多宝 | JDB
康师傅 | Master Kong
?统一 | Uni-President
三得利 | Suntory
维他奶 | Vitasoy
屈臣氏 | Watsons
汇源 | Huiyuan
伊利 | Yili
蒙牛 | Mengniu
?光明 | Bright Dairy
安慕希 | Ambrosial
养乐多 | Yakult
安佳 | ?Anchor
德亚 | Weidendorf
德运 | Devondale
明治 | Meiji
达能 | Danone
雀巢 | Nestle, Nescafe
星巴克 | Starbucks
瑞幸 | Luckin
麦斯威尔 | Maxwell House
意利 | illy
拉瓦萨 | Lavazza
奈斯派索 | Nespresso
三顿半 | Saturnbird
立顿 | Lipton
川宁 | Twinings
大益 | Taetea
茅台 | Moutai, Maotai
五粮液 | Wuliangye
泸州老窖 | Luzhou Laojiao
洋河 | Yanghe
?青岛 | Tsingtao
燕京 | Yanjing
百威 | Budweiser
喜力 | Heineken
嘉士伯 | Carlsberg
科罗娜 | ?Corona
福佳 | Hoegaarden
?朝日 | Asahi
?麒麟 | Kirin
张裕 | Changyu
奔富 | Penfolds
?拉菲 | Lafite
轩尼诗 | Hennessy
人头马 | Remy Martin
马爹利 | Martell
芝华士 | Chivas
尊尼获加 | Johnnie Walker
杰克丹尼 | Jack Daniel's
麦卡伦 | Macallan
百加得 | Bacardi
百利甜 | Baileys
锐澳 | ?RIO
奥利奥 | Oreo
乐事 | Lay's, ?Lays
品客 | Pringles
多力多滋 | Doritos
奇多 | Cheetos
上好佳 | Oishi
好丽友 | ?Orion
格力高 | Glico
百奇 | Pocky
卡乐比 | Calbee
旺旺 | Want Want
徐福记 | Hsu Fu Chi
三只松鼠 | Three Squirrels
良品铺子 | Bestore
百草味 | Be & Cheery
洽洽 | ChaCheer
卫龙 | Weilong
大白兔 | White Rabbit
德芙 | ?Dove
费列罗 | Ferrero
健达 | ?Kinder
好时 | Hershey's, Hershey
士力架 | Snickers
瑞士莲 | Lindt
歌帝梵 | Godiva
?阿尔卑斯 | Alpenliebe
曼妥思 | Mentos
彩虹糖 | Skittles
绿箭 | Doublemint
不二家 | Fujiya
乐天 | Lotte
哈根达斯 | Haagen-Dazs
和路雪 | Wall's
梦龙 | ?Magnum
桂格 | Quaker
家乐氏 | Kellogg's
亨氏 | Heinz
卡夫 | ?Kraft
家乐 | Knorr
丘比 | Kewpie
李锦记 | Lee Kum Kee
海天 | Haday
老干妈 | Lao Gan Ma
太太乐 | Totole
龟甲万 | Kikkoman
味好美 | McCormick
金龙鱼 | Arawana
鲁花 | Luhua
欧丽薇兰 | Olivoila
百味来 | Barilla
日清 | Nissin
农心 | Nongshim
三养 | Samyang
?白象 | Baixiang
今麦郎 | Jinmailang
海底捞 | Haidilao
双汇 | Shuanghui
荷美尔 | Hormel
世棒 | ?Spam
湾仔码头 | Wanchai Ferry
?思念 | Synear
三全 | Sanquan
佳沛 | Zespri
都乐 | ?Dole
新奇士 | Sunkist
怡颗莓 | Driscoll's
肯德基 | KFC
麦当劳 | McDonald's
汤臣倍健 | By-Health
斯维诗 | Swisse
澳佳宝 | Blackmores
善存 | Centrum
钙尔奇 | Caltrate
健安喜 | GNC
?安利 | Amway
纽崔莱 | Nutrilite
康宝莱 | Herbalife
同仁堂 | Tongrentang
拜耳 | Bayer
欧姆龙 | Omron
鱼跃 | Yuwell
罗氏 | Roche
邦迪 | Band-Aid
博士伦 | Bausch & Lomb
安视优 | Acuvue
海昌 | Hydron
爱尔康 | Alcon
帮宝适 | Pampers
?好奇 | Huggies
妙而舒 | Merries
尤妮佳 | Unicharm
妈咪宝贝 | MamyPoko
贝亲 | ?Pigeon
新安怡 | Avent
美德乐 | Medela
布朗博士 | Dr. Brown's
可么多么 | Comotomo
好孩子 | Goodbaby
宝得适 | Britax
葛莱 | Graco
智高 | Chicco
爱他美 | Aptamil
诺优能 | Nutrilon
美赞臣 | Mead Johnson
惠氏 | Wyeth
雅培 | Abbott
美素佳儿 | Friso
飞鹤 | Feihe, Firmus
君乐宝 | Junlebao
贝因美 | Beingmate
合生元 | Biostime
佳贝艾特 | Kabrita
喜宝 | HiPP
嘉宝 | Gerber
艾惟诺 | Aveeno
妙思乐 | Mustela
巴拉巴拉 | Balabala
全棉时代 | Purcotton
乐高 | Lego
费雪 | Fisher-Price
美泰 | Mattel
孩之宝 | Hasbro
芭比 | Barbie
?风火轮 | Hot Wheels
万代 | Bandai
多美卡 | Tomica
田宫 | Tamiya
迪士尼 迪斯尼 | Disney
漫威 | ?Marvel
三丽鸥 | Sanrio
凯蒂猫 | Hello Kitty
宝可梦 | Pokemon
泡泡玛特 | Pop Mart
伟易达 | VTech
培乐多 | Play-Doh
?皇家 | Royal Canin
冠能 | Pro Plan
普瑞纳 | Purina
伟嘉 | Whiskas
宝路 | ?Pedigree
?渴望 | Orijen
爱肯拿 | Acana
?巅峰 | Ziwi
希尔斯 | Hill's
麦富迪 | Myfoodie
小佩 | Petkit
福来恩 | ?Frontline
宜家 | IKEA
?顾家 | Kuka
慕思 | DeRucci
喜临门 | Sleemon
丝涟 | Sealy
舒达 | Serta
?席梦思 | Simmons
泰普尔 | Tempur
欧派 | Oppein
索菲亚 | Suofeiya
罗莱 | Luolai
富安娜 | Fuanna
洁丽雅 | ?Grace
西昊 | Sihoo
赫曼米勒 | Herman Miller
膳魔师 | ?Thermos
乐扣乐扣 乐扣 | Lock & Lock, LocknLock
特百惠 | Tupperware
哈尔斯 | Haers
富光 | Fuguang
双立人 | Zwilling
菲仕乐 | Fissler
福腾宝 | WMF
酷彩 | Le Creuset
珐宝 | Staub
特福 | Tefal
康宁 | Corning
爱仕达 | ASD
炊大皇 | Cooker King
张小泉 | Zhang Xiaoquan
维氏 | Victorinox
名创优品 | Miniso
欧普 | Opple
雷士 | NVC
欧司朗 | Osram
?得力 | ?Deli
?晨光 | M&G
齐心 | Comix
?百乐 | ?Pilot
?斑马 | ?Zebra
派通 | Pentel
国誉 | Kokuyo
凌美 | Lamy
?派克 | ?Parker
万宝龙 | Montblanc
辉柏嘉 | Faber-Castell
施德楼 | Staedtler
绘儿乐 | Crayola
施坦威 | Steinway
卡瓦依 | Kawai
?罗兰 | Roland
吉普森 | Gibson
?公牛 | ?Bull
施耐德 | Schneider
正泰 | Chint
德力西 | Delixi
罗格朗 | Legrand
科勒 | Kohler
东陶 | TOTO
九牧 | Jomoo
箭牌 | ?Arrow
恒洁 | Hegii
摩恩 | Moen
汉斯格雅 | Hansgrohe
高仪 | Grohe
美标 | American Standard
立邦 | Nippon Paint
多乐士 | Dulux
三棵树 | 3Trees, SKSHU
凯迪仕 | Kaadas
德施曼 | Dessmann
耶鲁 | Yale
绿米 | Aqara
牧田 | Makita
得伟 | DeWalt
史丹利 | Stanley
百得 | Black & Decker
美沃奇 | Milwaukee
喜利得 | Hilti
威克士 | Worx
东成 | Dongcheng
世达 | ?SATA
福禄克 | ?Fluke
优利德 | UNI-T
琢美 | Dremel
莱泽曼 | Leatherman
斯蒂尔 | Stihl
富世华 | Husqvarna
嘉丁拿 | Gardena
乐泰 | Loctite
杜邦 | DuPont
丰田 | Toyota
本田 | Honda
?日产 尼桑 | Nissan
马自达 | Mazda
斯巴鲁 | Subaru
铃木 | Suzuki
雷克萨斯 | Lexus
英菲尼迪 | Infiniti
?大众 | Volkswagen, VW
奥迪 | Audi
宝马 | BMW
?奔驰 | Mercedes-Benz, Mercedes, Benz
保时捷 | Porsche
斯柯达 | Skoda
沃尔沃 | Volvo
路虎 | Land Rover
捷豹 | ?Jaguar
宾利 | Bentley
劳斯莱斯 | Rolls-Royce
法拉利 | Ferrari
兰博基尼 | Lamborghini
玛莎拉蒂 | Maserati
标致 | Peugeot
雪铁龙 | Citroen
雷诺 | Renault
福特 | Ford
别克 | Buick
雪佛兰 | Chevrolet, Chevy
凯迪拉克 | Cadillac
林肯 | Lincoln
吉普 | Jeep
特斯拉 | Tesla
?现代 | Hyundai
起亚 | Kia
比亚迪 | BYD
?吉利 | Geely
奇瑞 | Chery
?长安 | Changan
?长城 | Great Wall
哈弗 | Haval
五菱 | Wuling
?红旗 | Hongqi
荣威 | Roewe
领克 | Lynk & Co
蔚来 | NIO
小鹏 | XPeng
?理想 | Li Auto
极氪 | Zeekr
问界 | AITO
哈雷 | Harley-Davidson, Harley
川崎 | Kawasaki
杜卡迪 | Ducati
豪爵 | Haojue
雅迪 | Yadea
爱玛 | Aima
台铃 | Tailg
?小牛 | NIU
?九号 | Ninebot
米其林 | Michelin
普利司通 | Bridgestone
固特异 | Goodyear
马牌 | ?Continental
倍耐力 | Pirelli
邓禄普 | Dunlop
韩泰 | Hankook
优科豪马 | Yokohama
玛吉斯 | Maxxis
美孚 | Mobil
壳牌 | ?Shell
嘉实多 | Castrol
瓦尔塔 | Varta
马勒 | Mahle
龟牌 | Turtle Wax
盯盯拍 | DDPAI
70迈 | 70mai
`;
