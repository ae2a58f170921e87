/** Product types: skin care, makeup, perfume and beauty tools. Model-written; `../parse-types.ts` describes the format. */
export const BEAUTY = `
化妆品 美妆 美妆产品 美容用品 美妆护肤 美妆用品 美容护肤 | beauty product, cosmetic, ?beauty
  护肤品 保养品 护肤用品 护肤产品 ?护肤 ?面部护理 面部护肤 护肤保养品 | skin care product, ?skin care, ?face care, ?facial care, skincare product
    洗面奶 洁面乳 洁面膏 洁面霜 洁面啫喱 洁面泡沫 洁面慕斯 洗面乳 洗脸奶 洗颜乳 洁颜蜜 洁面露 洁颜粉 洗面膏 ?洁面 洁颜乳 洁颜霜 洁颜慕斯 洁面液 洁面水 洁面泡泡 洁面凝胶 洁面粉 洁面泥 洁面蜜 洁面奶 洗面霜 洗颜霜 洗颜泥 洗颜粉 洗面泡沫 洁肤乳 | facial cleanser, face wash, cleanser, facial wash, face cleanser, cleansing foam, cleansing gel, cleansing milk
    卸妆产品 卸妆用品 ?卸妆 | makeup remover, cosmetic remover
      卸妆水 卸妆液 洁肤水 | micellar water, cleansing water | or makeup remover
      卸妆油 洁颜油 | cleansing oil, makeup remover oil | or makeup remover
      卸妆膏 卸妆霜 卸妆乳 卸妆啫喱 洁颜膏 卸妆凝胶 卸妆泥 | cleansing balm, cold cream | or makeup remover
      卸妆湿巾 卸妆巾 | makeup remover wipe, makeup wipe, cleansing wipe | or makeup remover
    爽肤水 化妆水 柔肤水 护肤水 保湿水 收敛水 紧肤水 精华水 精粹水 润肤水 美容水 ~神仙水 ~薏仁水 精萃水 滋润水 调理水 活肤水 醒肤水 亮肤水 美肤水 嫩肤水 焕肤水 修护水 平衡水 湿敷水 柔肤液 爽肤液 化妆液 凝水 ~菌菇水 ~金盏花水 ~丝瓜水 | facial toner, toner, face toner, skin toner, astringent, essence water
      纯露 ?花水 玫瑰纯露 | hydrosol, floral water, rose water | or facial toner
    保湿喷雾 补水喷雾 面部喷雾 爽肤喷雾 舒缓喷雾 修护喷雾 活泉喷雾 温泉水喷雾 精华喷雾 | face mist, facial mist, facial spray, hydrating mist | or facial toner
    润肤品 保湿品 ?保湿凝露 保湿啫喱 保湿凝胶 ?凝露 | moisturizer, moisturiser, face moisturizer, facial moisturizer
      乳液 保湿乳 润肤乳 面部乳液 精华乳 保湿乳液 修护乳 滋润乳 柔肤乳 美白乳 补水乳 紧致乳 护肤乳 嫩肤乳 水凝乳 保湿露 润肤蜜 ~SOD蜜 | face lotion, lotion, facial lotion, ?emulsion | or moisturizer
      面霜 保湿霜 润肤霜 护肤霜 乳霜 擦脸油 雪花膏 修护霜 精华霜 宝宝霜 滋润霜 水凝霜 ?霜 -霜 润面霜 润颜霜 补水霜 美白霜 紧致霜 抗皱霜 滋养霜 营养霜 嫩肤霜 柔肤霜 舒缓霜 特护霜 倍护霜 修复霜 婴儿霜 儿童霜 凝霜 珍珠霜 马油霜 润肤膏 护肤膏 保湿膏 绵羊油 ?香香 | face cream, facial cream, moisturizing cream, skin cream, ?cream | or moisturizer
        日霜 | day cream | or face cream
        晚霜 夜霜 | night cream | or face cream
        祛斑霜 淡斑霜 去斑霜 | dark spot cream, dark spot corrector, freckle cream
        珍珠膏 贵妇膏 | pearl cream | or face cream
    精华液 精华露 面部精华 肌底液 美容液 ?原液 ~小棕瓶 ~小黑瓶 ?精华 ?精华素 精粹液 精萃液 ~红腰子 ~双抗精华 ~小灯泡精华 | face serum, serum, facial serum, ?essence
      安瓶 安瓶精华 次抛精华 次抛 | serum ampoule, ampoule | or face serum
    精华油 护肤油 面部精油 美容油 | face oil, facial oil | or face serum
    眼霜 眼部精华 眼精华 眼胶 眼部啫喱 眼部精华液 眼部凝露 眼啫喱 眼精华液 眼部精华霜 眼油 | eye cream, eye serum, eye gel, under eye cream
    眼膜 眼膜贴 眼贴膜 | under eye patch, eye mask, eye gel pad, ?eye patch
    面膜 护肤面膜 ~冻膜 | facial mask, face mask, face masque, face pack, beauty mask, ?mask
      贴片面膜 面膜贴 面贴膜 片状面膜 | sheet mask | or facial mask
      泥膜 清洁面膜 清洁泥膜 面膜泥 | clay mask, mud mask
      睡眠面膜 晚安面膜 免洗面膜 | overnight mask, sleeping pack | or facial mask
      撕拉面膜 | peel-off mask | or clay mask
      面膜粉 软膜粉 软膜 | mask powder, modeling mask
    鼻贴 鼻膜 黑头贴 去黑头贴 黑头导出液 | pore strip, nose strip, blackhead strip
    祛痘膏 祛痘凝胶 祛痘霜 去痘膏 | acne treatment, acne cream, acne gel, spot treatment
    痘痘贴 祛痘贴 净痘贴 | pimple patch, acne patch | or acne treatment
    去角质产品 去角质啫喱 去角质凝胶 面部磨砂膏 去死皮膏 ?去角质 | exfoliator, exfoliant, face scrub, facial scrub, peeling gel, chemical peel
    防晒霜 防晒乳 防晒露 防晒液 防晒啫喱 防晒棒 防晒油 防晒乳液 ?防晒 防晒凝露 防晒膏 防晒凝胶 防晒蜜 防晒隔离霜 防晒隔离乳 ~小金瓶防晒 | sunscreen, sunblock, sun cream, suntan lotion, sun lotion, sunscreen lotion, sunscreen stick
      防晒喷雾 | sunscreen spray, sun spray | or sunscreen
    晒后修复霜 晒后修复 | after sun lotion, after sun | or aloe vera gel
    美黑霜 美黑油 助晒油 | self tanner, tanning lotion, tanning oil, fake tan
    芦荟胶 芦荟凝胶 | aloe vera gel, aloe gel
    润唇膏 唇膏 护唇膏 润唇油 唇部精华 润唇霜 护唇油 护唇霜 润唇棒 | lip balm, chapstick, lip moisturizer, lip butter
    唇膜 | lip mask | or lip balm
    唇部磨砂膏 | lip scrub
    颈霜 颈纹霜 颈膜 | neck cream, neck mask
    按摩膏 按摩霜 | massage cream
    凡士林晶冻 ?凡士林 | petroleum jelly, ~vaseline
    护肤甘油 ?甘油 | glycerin, glycerine
    护肤套装 护肤品套装 水乳 水乳套装 护肤礼盒 护肤套盒 水乳霜 水乳套盒 护肤品礼盒 | skin care set, skin care kit
    爽肤棉片 水杨酸棉片 精华棉片 | toner pad | or facial toner
  彩妆 彩妆用品 彩妆产品 | makeup, color cosmetic, make-up product
    底妆 面部彩妆 | face makeup, base makeup
      粉底 粉底精华 | makeup foundation, foundation
        粉底液 粉底乳 | liquid foundation | or makeup foundation
        粉底霜 粉底膏 粉霜 粉底棒 | cream foundation, foundation stick | or makeup foundation
        气垫粉底 气垫霜 气垫BB 气垫粉底液 ?气垫 气垫CC 气垫BB霜 气垫CC霜 气垫粉霜 | cushion foundation, cushion compact | or makeup foundation
      BB霜 CC霜 | bb cream, cc cream, tinted moisturizer | or makeup foundation
      素颜霜 懒人霜 | tone-up cream | or bb cream
      妆前乳 隔离霜 隔离乳 妆前霜 打底霜 ?隔离 妆前打底 隔离液 饰底乳 | makeup primer, face primer, primer, makeup base
      遮瑕膏 遮瑕液 遮瑕笔 遮瑕盘 遮瑕棒 ?遮瑕 遮瑕霜 遮瑕乳 | concealer, color corrector
      定妆粉 | face powder, setting powder, finishing powder
        散粉 蜜粉 碎粉 | loose powder, translucent powder | or face powder
        粉饼 蜜粉饼 | pressed powder, compact powder, powder compact | or face powder
      定妆喷雾 | setting spray, fixing spray | or face powder
    腮红 胭脂 腮红膏 腮红液 腮红盘 | blusher, ?blush, cheek tint, ?rouge
    高光粉 高光棒 高光液 高光盘 ?高光 高光膏 高光粉饼 提亮液 | face highlighter, highlighter, highlighter makeup, luminizer
    修容饼 修容粉 修容盘 修容棒 阴影粉 鼻影 ?修容 修容膏 修容液 修容笔 | contour makeup, bronzer, contour palette, contour stick, ?contour
    唇妆 唇部彩妆 | lip makeup, lip color
      口红 唇膏 口红笔 | lipstick, lip crayon, lippy
        唇釉 唇泥 液体口红 染唇液 唇霜 | liquid lipstick, lip tint, lip stain, lip glaze | or lipstick
      唇彩 唇蜜 唇冻 唇油 | lip gloss, lip oil, lip plumper | or liquid lipstick
      唇线笔 唇笔 | lip liner, lip pencil
    眼妆 眼部彩妆 | eye makeup
      眼影 眼影粉 眼影膏 眼影棒 眼影笔 | eyeshadow
        眼影盘 | eyeshadow palette | or eyeshadow
      眼线笔 眼线液 眼线液笔 眼线胶笔 眼线膏 ?眼线 眼线胶 | eyeliner, eye pencil, kohl, kajal
      卧蚕笔 | under eye liner
      睫毛膏 睫毛打底膏 睫毛液 | mascara, lash primer
      眉笔 画眉笔 | eyebrow pencil, brow pencil, eyebrow pen
      眉粉 | eyebrow powder, brow powder | or eyebrow pencil
      染眉膏 眉胶 眉膏 | eyebrow gel, brow gel, brow pomade, eyebrow tint | or eyebrow pencil
      假睫毛 嫁接睫毛 ?睫毛 | false eyelash, fake eyelash, lash extension, eyelash extension, ?lash, ?eyelash
    睫毛增长液 睫毛滋养液 睫毛精华 | lash serum, eyelash serum
    彩妆套装 化妆套装 彩妆盘 彩妆礼盒 | makeup set, makeup kit, makeup palette
    人体彩绘颜料 脸彩 面部彩绘 | face paint, body paint
    纹身贴 纹身贴纸 刺青贴 | temporary tattoo, tattoo sticker, ?tattoo
  香水 ?香氛 ~香奈儿五号 | perfume, parfum, ?scent, ?fragrance
    淡香水 淡香氛 | eau de toilette, edt | or perfume
    浓香水 淡香精 | eau de parfum, edp | or perfume
    古龙水 古龙香水 | cologne, eau de cologne | or perfume
    固体香水 香膏 | solid perfume | or perfume
    身体喷雾 香体喷雾 身体香氛 | body mist, body spray, fragrance mist
  美甲用品 美甲产品 ?美甲 | nail product, nail care, nail art
    指甲油 甲油 甲彩 | nail polish, nail varnish, nail lacquer, nail color
      甲油胶 指甲油胶 光疗胶 美甲胶 | gel nail polish, gel polish, nail gel | or nail polish
      美甲封层 封层胶 底胶 | nail top coat, base coat, ?top coat
    穿戴甲 假指甲 甲片 美甲片 | press-on nail, fake nail, false nail, nail tip, acrylic nail
    美甲贴 指甲贴 美甲贴纸 | nail sticker, nail decal, nail wrap
    美甲饰品 美甲钻 | nail charm, nail rhinestone
    卸甲水 洗甲水 卸甲巾 | nail polish remover
    指缘油 指甲营养油 护甲油 | cuticle oil, nail strengthener
    美甲灯 光疗机 美甲光疗机 | nail lamp, nail dryer
    美甲打磨机 卸甲机 | nail drill
    指甲胶水 甲片胶 | nail glue
美妆工具 化妆工具 美容工具 | beauty tool, makeup tool
  化妆刷 彩妆刷 化妆扫 美妆刷 | makeup brush, cosmetic brush
    粉底刷 | foundation brush | or makeup brush
    散粉刷 蜜粉刷 | powder brush | or makeup brush
    腮红刷 | blush brush | or makeup brush
    眼影刷 | eyeshadow brush | or makeup brush
    眉刷 睫毛刷 | eyebrow brush, spoolie, mascara wand
    唇刷 口红刷 | lip brush
  美妆蛋 化妆海绵 彩妆蛋 化妆蛋 海绵蛋 | makeup sponge, beauty blender, beauty sponge | or powder puff
  粉扑 气垫粉扑 | powder puff, makeup puff | or makeup sponge
  化妆棉 卸妆棉 湿敷棉 ?棉片 | cotton pad, cotton round, makeup remover pad
  睫毛夹 烫睫毛器 睫毛卷翘器 | eyelash curler, lash curler
  睫毛胶 假睫毛胶水 睫毛胶水 | eyelash glue, lash glue, lash adhesive
  双眼皮贴 美目贴 | eyelid tape, double eyelid sticker
  修眉刀 刮眉刀 眉刀 修眉剪 | eyebrow razor, eyebrow shaper, dermaplaning tool
  眉夹 眉毛夹 拔毛夹 | eyebrow tweezers, tweezers
  粉刺针 暗疮针 粉刺夹 黑头夹 | blackhead extractor, comedone extractor, pimple popper
  吸油纸 吸油面纸 | blotting paper, oil blotting sheet
  面膜纸 压缩面膜 | compressed facial mask
  洗脸扑 洁面扑 洗脸海绵 起泡网 | facial sponge, konjac sponge
  美容滚轮 玉石滚轮 面部滚轮 | face roller, jade roller, derma roller
  香水瓶 香水分装瓶 | perfume bottle, perfume atomizer | for perfume
  面膜刷 面膜碗 | mask brush, mask bowl
  化妆刷清洗剂 粉扑清洗剂 | makeup brush cleaner | for makeup brush
! 冰霜 除霜 无霜 防霜 化霜 结霜 风霜 糖霜 奶霜 打霜 抗霜 秋霜 日月精华 精华版 精华本 口红色 高光泽 腮红色 | fragrance free, no fragrance, sleeping beauty, natural beauty, cream color
! 奶油霜 柿霜 蛋白霜
`;
