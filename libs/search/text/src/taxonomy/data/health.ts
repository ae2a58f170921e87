/** Product types: supplements, tonics, medicines, medical devices and family planning. Model-written; `../parse-types.ts` describes the format. */
export const HEALTH = `
保健品 营养品 保健食品 营养补充剂 膳食补充剂 营养保健品 补剂 营养保健 保健营养品 ~脑白金 | dietary supplement, supplement, nutritional supplement, health supplement
  维生素补充剂 ?维生素 ?维他命 维生素片 维生素软糖 维生素胶囊 维生素咀嚼片 | vitamin
    复合维生素 多种维生素 综合维生素 多维元素片 ~善存 ~爱乐维 | multivitamin, ~centrum | or vitamin
    维生素C片 ?维生素C ?维C ?VC 维他命C 维C片 | vitamin c
    维生素B ?维B B族维生素 维生素B族 复合维生素B ~维生素B2 ~维生素B6 ~维生素B12 | vitamin b, b complex, ~vitamin b12
    维生素D滴剂 ?维生素D ?维D 维生素D3 VD3 | vitamin d, vitamin d3
    维生素E软胶囊 ?维生素E ?维E ?VE | vitamin e
    维生素A软胶囊 ?维生素A ?维A | vitamin a
    维生素AD AD滴剂 ~伊可新 | vitamin ad
    叶酸片 ?叶酸 | folic acid, folate
    生物素片 ?生物素 | biotin
  矿物质补充剂 ?矿物质 | mineral supplement
    钙片 补钙片 液体钙 钙剂 碳酸钙片 柠檬酸钙 ?钙 ~钙尔奇 钙咀嚼片 钙软糖 钙口服液 葡萄糖酸钙 ~迪巧 | calcium supplement, calcium tablet, ?calcium
    铁剂 补铁剂 补铁片 补铁口服液 | iron supplement, iron tablet
    锌片 补锌片 葡萄糖酸锌 补锌口服液 | zinc supplement, zinc tablet
    镁片 甘氨酸镁 | magnesium supplement, ?magnesium
    硒片 补硒片 | selenium supplement
    钾片 补钾片 | potassium supplement, potassium citrate
  泡腾片 | effervescent tablet
  鱼油 深海鱼油 ?欧米伽3 | fish oil, ?omega 3 | or algal oil, krill oil
  鱼肝油 鳕鱼肝油 | cod liver oil | or fish oil, vitamin ad
  磷虾油 | krill oil | or fish oil
  藻油 ?DHA藻油 藻油DHA ?DHA | algal oil, ?dha | or fish oil
  益生菌补充剂 ?益生菌 益生菌粉 益生菌冻干粉 益生菌胶囊 益生菌滴剂 益生菌固体饮料 | probiotic, probiotic supplement
  益生元补充剂 ?益生元 | prebiotic | or probiotic
  膳食纤维粉 ?膳食纤维 菊粉 | fiber supplement, fibre supplement, psyllium husk
  酵素粉 ?酵素 酵素果冻 消化酶 | enzyme supplement, digestive enzyme
  胶原蛋白肽 ?胶原蛋白 胶原蛋白粉 胶原蛋白饮 | collagen supplement, ?collagen, collagen peptide
  氨糖 氨糖软骨素 氨基葡萄糖 ?软骨素 维骨力 | glucosamine, chondroitin
  辅酶Q10 ?辅酶 | coenzyme q10, coq10
  褪黑素 褪黑激素 退黑素 | melatonin
  叶黄素片 ?叶黄素 叶黄素酯 | lutein
  葡萄籽提取物 ?葡萄籽 葡萄籽胶囊 | grape seed extract
  护肝片 奶蓟草 水飞蓟 | milk thistle, liver supplement
  大豆卵磷脂 ?卵磷脂 | lecithin
  螺旋藻 | spirulina
  大豆异黄酮 | soy isoflavone
  月见草油 | evening primrose oil
  番茄红素 | lycopene
  虾青素胶囊 ?虾青素 | astaxanthin
  姜黄素 | curcumin
  纳豆激酶 | nattokinase
  银杏叶片 银杏叶提取物 | ginkgo biloba
  蔓越莓胶囊 蔓越莓片 | cranberry supplement
  牛初乳 | colostrum
  乳铁蛋白粉 ?乳铁蛋白 | lactoferrin
  玛咖 玛卡 | maca
  青汁 大麦若叶 大麦若叶青汁 | greens powder, barley grass powder
  葡萄糖粉 ?葡萄糖 | glucose powder, dextrose
  解酒片 解酒药 醒酒药 解酒糖 | hangover remedy
  蛋白粉 蛋白质粉 | protein powder
    乳清蛋白粉 ?乳清蛋白 | whey protein, ?whey | or protein powder
  运动营养品 运动补剂 健身补剂 | sports nutrition
    增肌粉 增重粉 | mass gainer, weight gainer
    肌酸 | creatine
    支链氨基酸 | bcaa
    氮泵 | pre workout
    能量胶 | energy gel
    盐丸 电解质粉 电解质冲剂 | electrolyte powder, salt tablet
  减肥产品 减肥药 瘦身产品 | weight loss supplement, diet pill, fat burner
    左旋肉碱 | l carnitine
    减肥茶 瘦身茶 | slimming tea
  代餐食品 ?代餐 代餐粉 代餐奶昔 | meal replacement, meal replacement shake | also food
  滋补品 补品 滋补养生品 | traditional tonic, health tonic
    燕窝 即食燕窝 燕盏 鲜炖燕窝 | edible bird nest, bird's nest
    阿胶 阿胶块 阿胶片 | ejiao, donkey hide gelatin
      阿胶糕 固元膏 固元糕 | ejiao cake | or ejiao
    人参 园参 山参 野山参 | ginseng
      西洋参 花旗参 | american ginseng
      红参 高丽参 | red ginseng, korean ginseng | or ginseng
    冬虫夏草 ?虫草 | cordyceps
    灵芝 灵芝片 | reishi, lingzhi
      灵芝孢子粉 孢子粉 破壁灵芝孢子粉 | reishi spore powder | or reishi
    鹿茸 鹿茸片 | deer antler velvet
    石斛 铁皮石斛 枫斗 | dendrobium
    藏红花 西红花 番红花 | saffron
    枸杞 枸杞子 红枸杞 | goji berry, wolfberry, goji | also food, dried goods
      黑枸杞 黑果枸杞 | black goji berry
    枸杞原浆 枸杞汁 | goji juice
    雪蛤 林蛙油 | hasma
    蜂王浆 蜂皇浆 | royal jelly
    蜂胶 | propolis
    蜂花粉 松花粉 ?花粉 | bee pollen
    芝麻丸 黑芝麻丸 | black sesame ball | also snack
药品 药 药物 医药 非处方药 -药 药物类 | medicine, medication, drug, ?remedy
  感冒药 感冒冲剂 感冒颗粒 感冒胶囊 ~感冒灵 ~板蓝根 ~连花清瘟 ~小柴胡颗粒 ~白加黑 ~感康 ~新康泰克 ~氨酚烷胺 ~双黄连 ~抗病毒口服液 伤风药 | cold medicine, cold remedy, flu medicine, cold and flu
  止痛药 止疼药 镇痛药 止痛片 去痛片 | pain reliever, painkiller, analgesic, pain relief
    阿司匹林 | aspirin
  退烧药 退热药 | fever reducer, antipyretic
    布洛芬 ~芬必得 ~美林 | ibuprofen, ~advil | also pain reliever | or paracetamol
    对乙酰氨基酚 扑热息痛 ~泰诺林 ~必理通 | paracetamol, acetaminophen, ~tylenol | also pain reliever | or ibuprofen
  止咳药 咳嗽药 化痰药 | cough medicine
    止咳糖浆 止咳露 | cough syrup | or cough medicine
    枇杷膏 川贝枇杷膏 枇杷露 | loquat syrup | or cough medicine
  咽喉药 咽炎片 润喉片 ?含片 ~西瓜霜 | sore throat medicine | or throat lozenge
  消炎药 抗生素 抗菌药 ~阿莫西林 ~头孢 ~阿奇霉素 | antibiotic, anti inflammatory, ~amoxicillin
  肠胃药 胃药 胃肠药 ~奥美拉唑 ~达喜 ~吗丁啉 ~三九胃泰 ~斯达舒 ~铝碳酸镁 | stomach medicine, antacid, ~omeprazole, indigestion relief, heartburn relief
    消食片 健胃消食片 | digestive tablet
    止泻药 腹泻药 ~蒙脱石散 | antidiarrheal, diarrhea medicine
    通便药 泻药 便秘药 ~开塞露 ~乳果糖 | laxative, stool softener
  过敏药 抗过敏药 ~氯雷他定 ~西替利嗪 敏感药 | allergy medicine, antihistamine, ~loratadine, ~cetirizine, hay fever tablet, allergy relief, hay fever relief
  鼻炎药 | rhinitis medicine, decongestant | or nasal spray
  鼻喷剂 鼻喷雾 鼻炎喷雾 鼻腔喷雾 | nasal spray
  眼药水 滴眼液 眼药 人工泪液 | eye drop, artificial tears
  洗眼液 | eye wash
  滴耳液 | ear drop
  晕车药 晕车贴 晕船药 | motion sickness remedy, motion sickness patch
  助眠药 安眠药 | sleep aid, sleeping pill | or melatonin
  降压药 高血压药 | blood pressure medicine
  降糖药 糖尿病药 ~二甲双胍 ~胰岛素 | diabetes medicine, ~insulin
  药膏 软膏 外用药膏 ~皮炎平 蛇油膏 | ointment, medicated cream
    烫伤膏 烧伤膏 | burn cream
    痔疮膏 痔疮药 痔疮栓 | hemorrhoid cream
    脚气膏 脚气药 ~达克宁 | antifungal cream, athlete's foot cream
    止痒膏 湿疹膏 | anti itch cream, eczema cream
    祛疤膏 疤痕膏 去疤膏 疤痕凝胶 | scar gel, scar cream
    冻疮膏 | chilblain cream
  膏药 膏药贴 止痛贴 镇痛贴 膏贴 贴膏 | medicated plaster, pain relief patch
  药油 活络油 红花油 跌打油 | medicated oil, liniment
  风油精 | fengyoujing, cooling oil | or cooling balm
  清凉油 万金油 | cooling balm, ~tiger balm | or fengyoujing
  口腔溃疡贴 口腔溃疡药 | mouth ulcer treatment
  戒烟贴 尼古丁贴 | nicotine patch
  中成药 ~六味地黄丸 ~藿香正气水 ~藿香正气液 ~牛黄解毒片 ~安宫牛黄丸 ~逍遥丸 ~速效救心丸 ~片仔癀 | chinese patent medicine
  中药材 中药 药材 草药 中草药 中药饮片 | medicinal herb, chinese herb, herbal medicine
    三七 田七 三七粉 | notoginseng
    黄芪 北芪 黄芪片 | astragalus
    当归 | angelica root, dong quai
    党参 | codonopsis
    丹参 | red sage root
    茯苓 白茯苓 | poria
    天麻 | gastrodia
    黄精 | polygonatum
    甘草 甘草片 | licorice root
    麦冬 | ophiopogon
    川贝 川贝母 | fritillary bulb
    酸枣仁 | jujube seed
  跌打损伤药 跌打药 ~云南白药气雾剂 | bruise remedy | or medicated oil
  妇科药 妇科用药 ~洁尔阴 ~益母草颗粒 | gynecological medicine
  唇疱疹药 | cold sore cream, cold sore treatment
  除虱药 | head lice treatment, lice treatment
医疗器械 医疗用品 医用器械 医疗设备 医用耗材 | medical device, medical supply, medical equipment
  血压计 血压仪 电子血压计 血压测量仪 量血压器 | blood pressure monitor, sphygmomanometer, bp monitor
  血糖仪 血糖测试仪 测糖仪 血糖计 | blood glucose meter, glucometer, glucose monitor
  血糖试纸 血糖试条 | glucose test strip | for blood glucose meter
  采血针 采血笔 | lancet, lancing device
  尿酸仪 尿酸检测仪 | uric acid meter
  体温计 体温表 探热针 体温枪 | clinical thermometer, fever thermometer, medical thermometer | also thermometer
    额温枪 额温计 | forehead thermometer | or clinical thermometer
    耳温枪 耳温计 | ear thermometer | or clinical thermometer
  血氧仪 血氧计 指夹式血氧仪 | pulse oximeter, oximeter
  心电仪 心电图机 心电监测仪 | ecg monitor, ekg monitor
  胎心仪 胎心监测仪 | fetal doppler
  听诊器 | stethoscope
  制氧机 吸氧机 氧气机 | oxygen concentrator
  氧气瓶 氧气罐 氧气袋 | oxygen canister, oxygen cylinder
  呼吸机 | cpap machine, cpap, ventilator
  雾化器 雾化机 雾化仪 | nebulizer, nebuliser
  洗鼻器 鼻腔冲洗器 洗鼻壶 | nasal irrigator, neti pot
  洗鼻盐 | nasal rinse salt | for nasal irrigator
  通气鼻贴 鼻贴 | nasal strip
  止鼾器 止鼾贴 | anti snoring device
  助听器 | hearing aid
  检测试剂 检测试剂盒 抗原检测试剂 抗原试剂 自测试剂盒 | diagnostic test kit, antigen test, covid test
  口罩 | face mask, ?mask
    医用口罩 医用外科口罩 外科口罩 医用护理口罩 | medical mask, surgical mask | or face mask
    N95口罩 KN95口罩 N95 KN95 | n95 mask, kn95 mask, ffp2 mask | or medical mask
  医用手套 检查手套 外科手套 | medical glove, exam glove, surgical glove
  急救包 急救箱 急救套装 医疗包 | first aid kit | or medicine box
  药箱 医药箱 医疗箱 | medicine box | or first aid kit
  药盒 分药盒 药片盒 | pill organizer, pill box, pill case
  切药器 磨药器 | pill cutter, pill crusher
  创可贴 创口贴 止血贴 OK绷 ~邦迪 药水胶布 | adhesive bandage, band aid, sticking plaster, ?plaster, ?plasters
  绷带 弹力绷带 弹性绷带 | bandage, elastic bandage
  医用纱布 纱布块 纱布片 纱布卷 ?纱布 | medical gauze, gauze, gauze pad | or bandage
  医用敷料 ?敷料 敷贴 无菌敷贴 伤口贴 | wound dressing | or medical gauze
  医用胶带 医用胶布 | medical tape, surgical tape
  棉球 脱脂棉 医用棉球 | cotton ball, cotton wool
  止血带 | tourniquet
  医用酒精 消毒酒精 酒精消毒液 酒精喷雾 ?酒精 | rubbing alcohol, medical alcohol, isopropyl alcohol
  酒精棉片 酒精棉 酒精棉球 消毒棉片 | alcohol pad, alcohol swab, alcohol prep pad | or rubbing alcohol
  碘伏 碘酒 碘酊 碘伏消毒液 ~碘伏棉签 ~碘伏棉棒 ~碘伏棉球 | povidone iodine, ?iodine
  双氧水 过氧化氢消毒液 | hydrogen peroxide
  生理盐水 氯化钠溶液 | saline solution, ?saline
  注射器 针筒 ?针管 | syringe
  退热贴 退烧贴 | fever patch, cooling gel patch
  冷敷袋 医用冰袋 冷热敷袋 | cold compress, cold pack
  鸡眼贴 鸡眼膏 | corn plaster, corn remover
  轮椅 轮椅车 | wheelchair
    电动轮椅 | electric wheelchair, power wheelchair
  拐杖 拐棍 手杖 | walking cane, walking stick, ?cane, crutch
  助行器 助步器 | walking frame, rollator, ?walker | or walking cane
  护理床 医用床 病床 | hospital bed, nursing bed
  防褥疮垫 防褥疮气垫 防褥疮床垫 | anti bedsore mattress, pressure relief mattress
  坐便椅 座便椅 | commode chair, commode
  便盆 接尿器 尿壶 夜壶 | bedpan, urinal bottle
  造口袋 | ostomy bag
  导尿管 尿管 | urinary catheter, catheter
  医用护具 支具 | orthopedic brace, splint
    颈托 | cervical collar, neck brace
    腰托 腰椎固定带 | lumbar brace
    拇外翻矫正器 分趾器 | bunion corrector, toe separator
  背部矫正带 矫姿带 驼背矫正器 驼背矫正带 ~背背佳 | posture corrector
  牵引器 颈椎牵引器 腰椎牵引器 | traction device
  理疗仪 治疗仪 理疗器 电疗仪 | physiotherapy device, tens unit
    理疗灯 烤灯 红外线理疗灯 | infrared therapy lamp
  拔罐器 火罐 拔火罐 拔罐 真空罐 | cupping set
  刮痧板 | gua sha tool, gua sha
  针灸针 | acupuncture needle
  艾灸用品 艾灸 | moxibustion supply, moxibustion
    艾条 艾柱 艾绒 艾灸条 艾灸柱 | moxa stick, moxa | or moxibustion supply
    艾灸盒 艾灸仪 艾灸罐 随身灸 | moxibustion box
    艾灸贴 艾草贴 艾贴 | moxa patch
  足贴 | foot patch, detox foot pad
  隐形眼镜 隐形镜片 角膜接触镜 ~日抛 ~月抛 | contact lens, ?contacts
    美瞳 彩色隐形眼镜 彩瞳 | colored contact lens, colored contacts
  隐形眼镜护理液 美瞳护理液 ?护理液 | contact lens solution, contact solution | for contact lens
  隐形眼镜盒 美瞳盒 | contact lens case | for contact lens
  热敷垫 电热敷垫 加热垫 | heating pad
  暖宫贴 暖宫宝 | menstrual heat patch | or body warmer patch
计生用品 避孕用品 | family planning product, contraceptive
  避孕套 安全套 保险套 ?套套 ~杜蕾斯 | condom
  避孕药 紧急避孕药 | contraceptive pill, birth control pill | also medicine
  验孕棒 验孕试纸 早孕试纸 早早孕试纸 测孕纸 验孕笔 | pregnancy test
  排卵试纸 排卵测试笔 | ovulation test
成人用品 情趣用品 性用品 | sexual wellness product, adult product
  人体润滑剂 人体润滑液 ?润滑液 | personal lubricant, ?lube
  情趣玩具 性玩具 成人玩具 | sex toy, adult toy
    震动棒 振动棒 跳蛋 | vibrator
    飞机杯 | male masturbator
  延时喷剂 延时喷雾 | delay spray
失禁用品 | incontinence product
  成人纸尿裤 成人尿不湿 成人尿裤 成人拉拉裤 老人纸尿裤 老人尿不湿 | adult diaper, incontinence underwear, adult nappy
  护理垫 成人护理垫 | underpad, incontinence bed pad
! 火药 炸药 弹药 芍药 吃药 用药 喂药 换药 煎药 熬药 打药 喷药 上药 服药 制药 无药 | drug free
! 高钙 补钙 含钙 加钙 缺钙 无酒精 不含酒精 零酒精 防花粉 | vitamin enriched
! 含维生素 富含维生素 添加益生菌 含益生菌 高膳食纤维
`;
