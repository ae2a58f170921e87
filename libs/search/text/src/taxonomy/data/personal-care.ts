/** Product types: hair, body, oral and feminine care. Model-written; `../parse-types.ts` describes the format. */
export const PERSONAL_CARE = `
个人护理用品 个护用品 个护 个人护理 洗护用品 洗漱用品 洗护 洗护产品 个护清洁 个人洗护 个护产品 洗浴用品 | personal care product, personal care, toiletry
  洗护套装 洗漱套装 洗护旅行装 | toiletry set, toiletry kit, bath set
  护发用品 美发用品 头发护理 洗发护发 ?护发 ?美发 洗发用品 | hair care product, hair care, hair product
    洗发水 洗发露 洗发液 洗发乳 洗发精 洗头膏 洗头水 洗发膏 香波 洗发皂 洗发香波 洗发沐浴露 洗发泡沫 洗发慕斯 洗发啫喱 洗头液 洗发粉 | shampoo, hair wash, shampoo bar
    免洗发喷雾 干发喷雾 免洗洗发水 蓬松粉 | dry shampoo
    护发素 润发乳 护发乳 润发素 润丝精 润发精华素 护发霜 润发露 护发露 润发精华乳 | hair conditioner, conditioner | or hair mask
    发膜 焗油膏 护发膜 倒膜 | hair mask, hair treatment, deep conditioner | or hair conditioner
    护发精油 发油 护发油 护发精华 护发喷雾 润发油 护发精华油 护发精华液 | hair oil, hair serum, heat protectant
    生发液 育发液 防脱精华 头皮精华 头皮精华液 | hair growth serum, hair tonic, scalp serum
    头发造型品 美发造型 定型产品 | hair styling product, styling product
      发胶 定型喷雾 干胶 定型水 发胶喷雾 | hair spray | or hair styling product
      发蜡 发泥 发油膏 | hair wax, pomade, hair clay, hair paste | or hair styling product
      啫喱水 啫喱膏 定型啫喱 | hair gel, styling gel | or hair styling product
      摩丝 泡沫发蜡 定型慕斯 | hair mousse, styling mousse | or hair styling product
      弹力素 卷发霜 | curl cream, styling cream
    染发剂 染发膏 染发霜 染发水 染膏 泡泡染 ?染发 | hair dye, hair color, hair colour
    漂发剂 漂发膏 漂粉 | hair bleach, hair lightener
    烫发水 烫发剂 冷烫精 软化剂 直发膏 | perm solution, hair relaxer
    发际线粉 增发纤维 | hairline powder, hair fiber
    头皮磨砂膏 头皮清洁膏 | scalp scrub
  身体护理用品 身体护理 沐浴用品 ?沐浴 | body care product, body care, bath product
    沐浴露 沐浴乳 沐浴液 洗澡液 浴液 沐浴啫喱 沐浴油 沐浴慕斯 冲凉液 沐浴精 沐浴泡沫 沐浴泡泡 沐浴凝露 沐浴蜜 沐浴膏 浴露 洗浴液 | body wash, shower gel, shower cream, bath gel, shower oil
    香皂 肥皂 沐浴皂 洗脸皂 洁面皂 手工皂 香碱 皂 ~硫磺皂 精油皂 润肤皂 洗手皂 香薰皂 药皂 ~羊奶皂 ~除螨皂 | bar soap, soap, soap bar, bath soap, toilet soap
    洗手液 洗手露 洗手乳 洗手泡沫 | hand soap, hand wash, liquid soap, ?soap
      免洗洗手液 免洗消毒凝胶 洗手凝胶 干洗手 | hand sanitizer, hand sanitiser, hand gel
    浴盐 沐浴盐 泡澡盐 | bath salt, epsom salt
    泡澡球 浴球 沐浴球 入浴剂 泡泡浴 | bath bomb, bubble bath, bath soak
    泡脚包 足浴包 足浴粉 泡脚药包 | foot soak
    磨砂膏 身体磨砂膏 搓泥宝 | body scrub, sugar scrub, ?scrub
    身体乳 润肤露 润体乳 身体霜 润体霜 身体乳液 润肤乳 润体露 身体露 润体乳液 润肤乳液 香体乳 美体乳 身体润肤露 身体黄油 | body lotion, lotion, body cream, body butter, body moisturizer | also skin care product
    身体油 润肤油 按摩油 抚触油 婴儿油 润体油 护体油 按摩精油 | body oil, massage oil, baby oil | or body lotion
    妊娠纹霜 妊娠油 妊娠纹油 | stretch mark cream, stretch mark oil
    护手霜 手霜 润手霜 护手乳 护手膏 护手油 手部精华 | hand cream, hand lotion | also skin care product
    手膜 | hand mask
    足膜 脚膜 | foot mask, foot peel
    护足霜 足霜 防裂膏 护脚霜 足跟膏 皲裂膏 | foot cream, heel balm
    止汗露 止汗剂 香体露 止汗喷雾 走珠止汗露 体香剂 止汗棒 止汗石 止汗走珠 香体走珠 香体膏 | deodorant, antiperspirant
    爽身粉 痱子粉 爽身露 | body powder, baby powder, talcum powder, talc
    花露水 驱蚊花露水 | florida water, toilet water
    脱毛膏 脱毛慕斯 除毛膏 | hair removal cream, depilatory cream
    脱毛蜡 脱毛蜡纸 蜜蜡纸 | hair removal wax, wax strip, waxing kit | or hair removal cream
    身体素颜霜 美白身体霜 | body tone-up cream | or body lotion
    紫草膏 | comfrey balm
  沐浴花 浴花 浴球 沐浴球 沐浴海绵 | bath sponge, loofah, shower puff, bath pouf | or exfoliating glove
  搓澡巾 澡巾 搓背巾 搓澡手套 | exfoliating glove, exfoliating mitt, exfoliating towel
  沐浴刷 洗澡刷 搓背刷 | bath brush, body brush, back scrubber | or exfoliating glove
  浴帽 洗澡帽 | shower cap
  磨脚石 搓脚板 磨脚器 修脚刀 | foot file, pumice stone, callus remover
  口腔护理用品 口腔护理 | oral care product, oral care, dental care
    牙膏 洁牙慕斯 | toothpaste
    牙粉 洗牙粉 洁牙粉 | tooth powder | or toothpaste
    牙刷 | toothbrush
    漱口水 漱口液 口腔清洁液 | mouthwash, mouth rinse, oral rinse
    牙线 | dental floss, floss
      牙线棒 牙线签 | floss pick, flosser | or dental floss
    牙缝刷 齿间刷 | interdental brush | or dental floss
    美白牙贴 牙贴 牙齿美白贴 | teeth whitening strip, whitening strip, teeth whitening kit
    口腔喷雾 口喷 口气清新剂 | breath spray, breath freshener, mouth spray
    舌苔刷 刮舌器 舌苔清洁器 舌刷 | tongue scraper, tongue cleaner
    假牙清洁片 | denture cleaner, denture tablet
    假牙粘合剂 假牙稳固剂 | denture adhesive
    正畸蜡 牙套蜡 | orthodontic wax, dental wax
    假牙 义齿 | denture, false teeth
    牙套 牙齿矫正器 牙齿保持器 | dental retainer, teeth aligner
    磨牙垫 防磨牙牙套 夜磨牙套 | night guard, dental guard
  剃须用品 | shaving product, shaving supply
    剃须刀 刮胡刀 胡须刀 剃刀 须刨 | razor, shaver
      手动剃须刀 手动刮胡刀 | manual razor, safety razor, disposable razor, straight razor | or razor
      刮毛刀 剃毛刀 脱毛刀 | body razor | or razor
    剃须刀片 刮胡刀片 | razor blade, razor cartridge, razor refill | for razor
    剃须泡沫 剃须泡 剃须膏 剃须啫喱 刮胡泡 剃须皂 剃须液 剃须乳 剃须凝胶 刮胡膏 | shaving cream, shaving foam, shaving gel, shave gel, shaving soap
    须后水 须后乳 | aftershave, aftershave balm, aftershave lotion
    剃须刷 胡刷 | shaving brush
    胡须油 胡须膏 | beard oil, beard balm
  女性护理用品 女性护理 经期用品 | feminine care product, feminine care, feminine hygiene, period product
    卫生巾 姨妈巾 卫生棉 月经巾 日用巾 夜用巾 | sanitary pad, sanitary napkin, sanitary towel, menstrual pad, period pad, maxi pad
      安睡裤 安心裤 裤型卫生巾 夜安裤 | disposable period pants | or sanitary pad
      产妇卫生巾 产褥巾 | maternity pad, postpartum pad | or sanitary pad
    卫生护垫 护垫 | panty liner, pantiliner
    卫生棉条 棉条 | tampon
    月经杯 月事杯 | menstrual cup, period cup, menstrual disc
    私处洗液 私处护理液 女性洗液 | feminine wash, intimate wash
  棉签 棉棒 棉花棒 | cotton swab, cotton bud, q-tip
  洗脸巾 棉柔巾 洁面巾 绵柔巾 擦脸巾 | disposable face towel, cotton tissue, facial dry wipe
  挖耳勺 耳勺 掏耳勺 耳挖 采耳工具 | ear pick, earwax remover, ear cleaner
  指甲刀 指甲钳 指甲剪 | nail clipper, nail cutter, toenail clipper, nail scissors
  指甲锉 磨甲条 搓甲条 | nail file, emery board, nail buffer
  修甲套装 美甲工具 指甲刀套装 | manicure set, manicure kit, pedicure kit, nail tool | or nail clipper
  死皮剪 死皮推 | cuticle nipper, cuticle pusher
  美发工具 理发工具 | hair tool, hairdressing tool
    梳子 头梳 发梳 梳 木梳 ~牛角梳 ~排骨梳 ~尖尾梳 | comb, hair brush, hair comb
      气垫梳 气囊梳 按摩梳 | paddle brush, cushion brush | or comb
      滚梳 卷梳 圆筒梳 | round hair brush | or comb
    卷发筒 发卷 卷发夹 | hair roller, heatless curler
    理发剪 美发剪 理发剪刀 牙剪 打薄剪 | hair scissors, hair shears, thinning shears, barber scissors
    理发围布 剪发围布 | barber cape, salon cape
    洗头刷 洗头梳 | shampoo brush, scalp brush
假发 假发套 头套假发 | wig, toupee
  假发片 接发片 发片 假刘海 假马尾 | hair extension, hairpiece, hair topper
! 肥皂剧 免梳 精梳 易梳 | soap opera
`;
