/** Product types: pets, their food and their supplies. Model-written; `../parse-types.ts` describes the format. */
export const PETS = `
宠物用品 宠物用具 萌宠用品 宠物百货 | pet supply, pet product, pet accessory | for pet animal
  狗狗用品 狗用品 犬用品 | dog supply, dog accessory | for pet dog
  猫咪用品 猫用品 | cat supply, cat accessory | for pet cat
  宠物食品 宠物粮 宠粮 宠物主粮 | pet food
    狗粮 犬粮 狗食 狗饲料 狗狗粮 幼犬粮 成犬粮 | dog food, puppy food, dog kibble, ?kibble | for pet dog | also dog supply
      狗罐头 狗湿粮 犬罐头 狗狗罐头 | wet dog food, canned dog food
    猫粮 猫食 猫饲料 猫咪粮 猫主粮 幼猫粮 成猫粮 | cat food, kitten food, cat kibble | for pet cat | also cat supply
      猫罐头 猫湿粮 主食罐 猫咪罐头 猫餐盒 猫主食罐 猫咪湿粮 | wet cat food, canned cat food
    宠物零食 宠物冻干 | pet treat, pet snack
      狗零食 狗狗零食 犬零食 狗饼干 狗火腿肠 | dog treat, dog snack, dog biscuit, puppy treat | for pet dog | also dog supply
        狗咬胶 狗磨牙棒 洁齿骨 洁齿棒 磨牙棒 咬胶 | dog chew, dental chew, dog bone, rawhide, bully stick | or dog treat
      猫零食 猫咪零食 猫饼干 猫冻干 | cat treat, cat snack | for pet cat | also cat supply
        猫条 | lickable cat treat, cat puree | or cat treat
    猫薄荷 木天蓼 | catnip, silvervine | also cat supply
    猫草 猫草片 | cat grass | also cat supply
    宠物奶粉 宠物羊奶粉 猫奶粉 狗奶粉 | pet milk replacer, kitten milk, puppy milk
    鱼食 鱼粮 鱼饲料 | fish food, fish flake, fish pellet
    龟粮 乌龟饲料 龟饲料 | turtle food
    鸟粮 鸟食 鸟饲料 鹦鹉粮 | bird food, bird seed, parrot food
    兔粮 兔饲料 | rabbit food
    仓鼠粮 鼠粮 龙猫粮 豚鼠粮 | hamster food, guinea pig food
    提摩西草 苜蓿草 | timothy hay, alfalfa hay, ?hay
  宠物保健品 宠物营养品 宠物营养膏 宠物益生菌 宠物钙片 | pet supplement, dog supplement, cat supplement, dog vitamin
    化毛膏 化毛片 | hairball remedy, hairball paste
  宠物药品 宠物药 | pet medicine, pet medication
    宠物驱虫药 猫驱虫药 狗驱虫药 体外驱虫 体内驱虫 跳蚤药 ~福来恩 ~大宠爱 ~拜宠清 体内外驱虫 | flea treatment, dewormer, flea and tick treatment, wormer, worming tablet
    驱虫项圈 除蚤项圈 | flea collar
    宠物滴耳液 宠物洗耳液 耳漂 | pet ear cleaner, dog ear cleaner
  伊丽莎白圈 伊利莎白圈 防舔圈 | recovery collar, elizabethan collar, dog cone, cat cone
  猫砂 猫沙 ~豆腐猫砂 ~豆腐砂 ~膨润土砂 ~矿砂 ~混合砂 ~松木砂 | cat litter, kitty litter, ?litter | for pet cat | also cat supply
  猫砂盆 猫厕所 猫沙盆 猫便盆 | litter box, cat litter box, litter tray | for pet cat | also cat supply
  猫砂铲 猫屎铲 | litter scoop, cat litter scoop | also cat supply
  猫砂垫 | litter mat, cat litter mat | also cat supply
  狗厕所 狗便盆 宠物厕所 | dog toilet, dog potty | also dog supply
  宠物尿垫 狗尿垫 宠物尿片 狗尿片 | puppy pad, pee pad, dog training pad | also dog supply
  宠物纸尿裤 狗尿不湿 狗生理裤 | dog diaper, pet diaper
  拾便袋 捡屎袋 宠物垃圾袋 | poop bag, dog waste bag, poo bag, dog poo bag | also dog supply
  拾便器 捡屎器 | pooper scooper
  宠物除臭剂 宠物除味剂 猫砂除臭剂 | pet odor eliminator, litter deodorizer
  宠物窝 宠物床 宠物垫 | pet bed, pet mat, pet house
    狗窝 狗床 狗垫子 狗狗窝 | dog bed, puppy bed, dog mat | for pet dog | also dog supply
    猫窝 猫床 猫屋 猫吊床 猫咪窝 | cat bed, cat house, cat cave, cat hammock | for pet cat | also cat supply
  狗屋 狗房子 犬舍 | dog house, kennel | also dog supply | or dog bed
  宠物笼 宠物笼子 ?笼子 | pet cage, ?cage, ?hutch
    狗笼 狗笼子 | dog crate, dog cage | also dog supply
    猫笼 猫笼子 猫别墅 | cat cage, catio | also cat supply
    鸟笼 鹦鹉笼 | bird cage, aviary
    仓鼠笼 | hamster cage
    兔笼 兔子笼 | rabbit cage, rabbit hutch
  宠物围栏 狗围栏 | pet playpen, dog playpen, dog fence, dog gate, pet gate
  宠物门 猫门 猫洞 | pet door, cat flap, dog door, cat door
  宠物楼梯 宠物台阶 | pet stairs, dog ramp, dog stairs
  猫爬架 猫树 猫跳台 猫架 | cat tree, cat tower, cat condo | for pet cat | also cat supply
  猫抓板 猫抓柱 猫爪板 | cat scratcher, scratching post, scratching board | for pet cat | also cat supply
  宠物玩具 | pet toy
    狗玩具 狗狗玩具 犬玩具 | dog toy, puppy toy, chew toy, dog ball | for pet dog | also dog supply
    猫玩具 猫咪玩具 | cat toy, kitten toy | for pet cat | also cat supply
      逗猫棒 | cat wand, cat teaser | or cat toy
      猫隧道 | cat tunnel | or cat toy
    鸟玩具 鹦鹉玩具 | bird toy, parrot toy
    仓鼠跑轮 跑轮 | hamster wheel
  宠物碗 宠物食盆 食盆 慢食碗 宠物食具 宠物水碗 | pet bowl, slow feeder
    狗碗 狗盆 狗食盆 | dog bowl, dog dish | also dog supply | or pet bowl
    猫碗 猫盆 猫食盆 | cat bowl, cat dish | also cat supply | or pet bowl
  宠物喂食器 喂食器 自动喂食器 | pet feeder, cat feeder, dog feeder
  宠物饮水机 宠物饮水器 猫咪饮水机 猫饮水机 狗饮水器 | pet water fountain, cat water fountain, cat fountain, dog water bottle
  储粮桶 猫粮桶 狗粮桶 | pet food container, dog food container
  喂鸟器 | bird feeder, hummingbird feeder
  鸟窝 鸟屋 | birdhouse, nest box
  牵引绳 狗绳 遛狗绳 狗链 狗链子 遛猫绳 牵狗绳 狗牵引绳 猫牵引绳 宠物牵引绳 狗带 牵绳 | pet leash, leash, dog leash, dog lead, cat leash, ?lead, slip lead | also dog supply
  胸背带 宠物胸背 | pet harness, dog harness, cat harness, ?harness | also dog supply
  宠物项圈 ?项圈 | pet collar, ?collar
    狗项圈 狗狗项圈 狗脖圈 | dog collar, puppy collar | also dog supply | or pet collar
    猫项圈 猫咪项圈 | cat collar | also cat supply | or pet collar
  宠物身份牌 狗牌 猫牌 | pet id tag, dog tag
  狗嘴套 宠物嘴套 嘴套 | dog muzzle, muzzle | also dog supply
  训狗器 止吠器 训犬器 | dog training collar, bark collar, shock collar | also dog supply
  宠物包 宠物背包 宠物外出包 猫包 狗包 航空箱 | pet carrier, cat carrier, dog carrier, cat backpack
  宠物推车 狗推车 | pet stroller, dog stroller
  宠物车垫 宠物车载垫 | dog car seat, dog seat cover
  宠物衣服 宠物服装 狗衣服 狗狗衣服 猫衣服 猫咪衣服 | pet clothes, dog clothes, dog coat, dog sweater, cat clothes, dog costume
  宠物鞋 狗鞋 狗狗鞋子 | dog shoe, dog boot
  宠物美容用品 宠物洗护 | pet grooming supply, pet grooming, dog grooming
    宠物沐浴露 宠物香波 狗狗沐浴露 猫咪沐浴露 狗沐浴露 猫沐浴露 | pet shampoo, dog shampoo, cat shampoo
    宠物梳 宠物梳子 猫梳子 狗梳子 猫毛梳 | pet brush, dog brush, cat brush, deshedding tool, slicker brush
    宠物指甲剪 猫指甲剪 狗指甲剪 宠物指甲刀 | pet nail clipper, dog nail clipper, cat nail clipper, dog nail grinder
    宠物剃毛器 宠物电推剪 狗剃毛器 | pet clipper, dog clipper
    宠物烘干箱 宠物吹水机 | pet dryer, dog dryer
    宠物湿巾 | pet wipe, dog wipe
    宠物牙膏 宠物牙刷 | pet toothpaste, dog toothpaste, dog toothbrush
  小宠垫料 垫料 仓鼠木屑 | small animal bedding, hamster bedding
  爬宠箱 爬虫箱 饲养箱 爬缸 | reptile tank, vivarium, reptile terrarium
  爬宠加热灯 晒背灯 | basking lamp, reptile heat lamp
  水族用品 水族器材 | aquarium supply, aquarium accessory
    鱼缸 水族箱 金鱼缸 水族缸 | fish tank, aquarium, fish bowl, ?tank
    乌龟缸 龟缸 | turtle tank | or fish tank
    鱼缸过滤器 | aquarium filter, fish tank filter, canister filter, sponge filter | for fish tank
    鱼缸滤材 鱼缸过滤棉 生化棉 细菌屋 | aquarium filter media, filter media, bio ball, filter floss | for fish tank
    鱼缸增氧泵 增氧泵 氧气泵 | aquarium air pump, aquarium pump | for fish tank
    鱼缸加热棒 | aquarium heater, fish tank heater | for fish tank
    鱼缸灯 水草灯 水族灯 | aquarium light, fish tank light | for fish tank
    鱼缸造景 鱼缸装饰 | aquarium decoration, aquarium decor, aquarium ornament | for fish tank
    鱼缸底砂 底砂 水草泥 | aquarium gravel, aquarium substrate, ?substrate, aquarium sand, aqua soil | for fish tank
    硝化细菌 鱼缸水质稳定剂 | aquarium water conditioner, dechlorinator, ?water conditioner | for fish tank
    水草 | aquarium plant
    鱼缸换水器 鱼缸刷 鱼缸清洁器 | aquarium cleaner, aquarium siphon | for fish tank
    蛋白质分离器 | protein skimmer
    造浪泵 | wavemaker, ?powerhead
    气泡石 | air stone
  宠物眼药水 宠物滴眼液 泪痕液 | pet eye drops, tear stain remover
  宠物饮水机滤芯 | pet fountain filter | for pet water fountain
  仓鼠浴沙 浴沙 | hamster bath sand
  鸟站架 鹦鹉站架 | bird perch
活体宠物 宠物活体 ?宠物 | pet animal, live pet, ?pet
  宠物狗 ?狗 ?狗狗 ?小狗 ?幼犬 | pet dog, ?dog, ?puppy
  宠物猫 ~布偶猫 ?猫 ?猫咪 ?小猫 ?幼猫 | pet cat, ?cat, ?kitten
  观赏鱼 宠物鱼 | aquarium fish, pet fish
    金鱼活体 ?金鱼 | live goldfish, ?goldfish
    锦鲤鱼 ?锦鲤 | koi fish, ?koi
    热带鱼 ~孔雀鱼 ~斗鱼 | tropical fish, ~guppy, ~betta
  宠物龟 ?乌龟 ~巴西龟 ~草龟 | pet turtle, ?turtle, ?tortoise
  宠物鸟 观赏鸟 ?鹦鹉 | pet bird, ?parrot, ?budgie
  宠物仓鼠 ?仓鼠 | pet hamster, ?hamster
  宠物兔 ?兔子 | pet rabbit, ?bunny
! 天猫 熊猫 机器猫 招财猫 凯蒂猫 加菲猫 龙猫 叮当猫 夜猫 单身狗 搜狗 酷狗 加密狗 属狗 | cat eye, cat ear, pet friendly, pet hair, cat 5, cat 5e, cat 6, cat 6a, cat 7, cat 8
`;
