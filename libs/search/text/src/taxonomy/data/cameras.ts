/** Product types: cameras, lenses, photographic gear, drones and optics. Model-written; `../parse-types.ts` describes the format. */
export const CAMERAS = `
相机 照相机 | camera, ?cam | also electronics
  数码相机 数位相机 数码照相机 | digital camera | or camera
    单反相机 单反 数码单反 单眼相机 单反机 单反照相机 | dslr camera, dslr, digital slr, slr camera, digital slr camera, ~eos rebel | or mirrorless camera
    微单相机 微单 无反相机 无反 单电 微单眼 无反微单 微单数码相机 | mirrorless camera, ?mirrorless, compact system camera, mirrorless digital camera, ~eos r, ~eos m | or dslr camera
    卡片机 卡片相机 CCD相机 ?CCD 傻瓜相机 | point and shoot camera, point and shoot, compact camera, ~powershot, ~coolpix, ~cyber-shot, ~ixus | or digital camera
    长焦相机 长焦机 | bridge camera, superzoom camera | or digital camera
    中画幅相机 | medium format camera | or mirrorless camera
  拍立得 拍立得相机 一次成像相机 即影即有相机 立拍得 宝丽来相机 ~instax | instant camera, instant film camera, instant print camera, polaroid camera
  胶片相机 胶卷相机 胶片机 底片相机 | film camera, 35mm camera
    一次性相机 即可拍 | disposable camera, single use camera | or film camera
  运动相机 运动摄像机 骑行记录仪 ~Insta360Ace | action camera, action cam, sports camera, helmet camera, action camcorder, ~gopro hero, ~osmo action
  全景相机 360度相机 | 360 camera, 360 degree camera, panoramic camera | or action camera
  口袋云台相机 云台相机 口袋相机 | gimbal camera, ~osmo pocket | or action camera
  摄像机 摄影机 DV机 ?DV 摄录一体机 DV摄像机 录像摄像机 | camcorder, video camera, ~handycam, ~vixia | or action camera, gimbal camera
    电影机 电影摄影机 | cinema camera | or camcorder
  红外触发相机 打猎相机 | trail camera, game camera, hunting camera
  执法记录仪 随身记录仪 | body camera, body cam | or action camera
  水下相机 潜水相机 | underwater camera | or action camera
  拇指相机 | thumb camera | or action camera
摄影器材 摄影配件 相机配件 摄影设备 | camera accessory, photography equipment, camera gear, photo accessory | for camera | also electronics accessory
  相机镜头 镜头 单反镜头 微单镜头 ~尼克尔 ~小痰盂 | camera lens, lens, ~nikkor
    定焦镜头 ?定焦 | prime lens
    变焦镜头 | zoom lens
    长焦镜头 远摄镜头 | telephoto lens, telephoto zoom lens
    广角镜头 超广角镜头 | wide-angle lens, wide-angle zoom lens
    微距镜头 | macro lens
    鱼眼镜头 | fisheye lens
    移轴镜头 | tilt-shift lens
    电影镜头 | cine lens, cinema lens
  相机包 摄影包 单反包 微单包 镜头包 | camera bag, camera backpack, lens case, lens pouch, gadget bag | also bag
  增距镜 增倍镜 | teleconverter
  镜头转接环 转接环 近摄接圈 | lens adapter, mount adapter, lens mount adapter, extension tube, step-up ring | for camera lens
  滤镜 镜头滤镜 相机滤镜 | lens filter, camera filter, ?filter | for camera lens
    UV镜 UV滤镜 镜头保护镜 | uv filter, uv lens filter
    偏振镜 CPL镜 CPL滤镜 | polarizing filter, circular polarizer, polarizer, cpl filter
    减光镜 ND镜 ND滤镜 中灰镜 | nd filter, neutral density filter
    柔光镜 黑柔滤镜 | diffusion filter
  镜头盖 机身盖 | lens cap, lens cover, body cap | for camera lens
  遮光罩 | lens hood, lens shade | for camera lens
  三脚架 ?三角架 相机三脚架 ?脚架 | tripod, camera tripod, tripod stand, ~gorillapod
  独脚架 | monopod | or tripod
  三脚架云台 球形云台 液压云台 ?云台 | tripod head, ball head, fluid head
  快装板 快拆板 | quick release plate
  手持云台 ?稳定器 手机云台 云台稳定器 手持稳定器 手机稳定器 相机稳定器 | gimbal, gimbal stabilizer, camera stabilizer, ?stabilizer, phone gimbal, ~osmo mobile, ~dji ronin
  摄影滑轨 | camera slider, camera dolly
  兔笼套件 相机兔笼 | camera cage, camera rig
  跟焦器 | follow focus
  闪光灯 机顶闪光灯 相机闪光灯 外置闪光灯 | camera flash, ?flash, speedlight, speedlite, external flash, flash unit
  引闪器 | flash trigger
  补光灯 摄影灯 直播灯 摄像灯 影室灯 美颜灯 打光灯 常亮灯 | video light, studio light, photography light, fill light, studio lighting, lighting kit
    环形补光灯 环形灯 | ring light | or video light
  柔光箱 柔光罩 柔光伞 反光伞 | softbox, flash diffuser, photography umbrella
  反光板 | photography reflector, light reflector
  摄影灯架 灯架 | light stand, c-stand
  摄影背景布 背景布 背景纸 绿幕 | photography backdrop, backdrop, green screen, photo background
  摄影棚 摄影箱 | photo studio box, light tent
  快门线 快门遥控器 自拍遥控器 | shutter release, remote shutter, camera remote, intervalometer
  相机手柄 电池手柄 竖拍手柄 | battery grip, camera grip
  取景器 | viewfinder
  相机眼罩 | eyecup
  摄影监视器 相机监视器 | field monitor, on-camera monitor
  测光表 | light meter
  提词器 | teleprompter
  防潮箱 电子防潮箱 | dry cabinet
  胶卷 ?胶片 菲林 ?底片 | camera film, ?film, 35mm film, photographic film
  拍立得相纸 一次成像相纸 拍立得胶片 拍立得底片 | instant film, instax film, polaroid film, instant color film | for instant camera
  镜头清洁套装 镜头笔 镜头纸 气吹 | lens cleaning kit, lens pen, lens cleaner, camera cleaning kit
  热靴盖 热靴座 冷靴座 | hot shoe adapter, hot shoe cover, cold shoe mount
  灰卡 白平衡卡 | gray card, grey card, white balance card
无人机 航拍无人机 航拍器 航拍机 空拍机 ?飞行器 四轴飞行器 航拍飞机 ~Mavic | drone, quadcopter, camera drone, uav, ~dji phantom, ~dji mini, ~dji air, ~dji avata | also electronics
  穿越机 | fpv drone, racing drone | or drone
无人机配件 | drone accessory, drone part | for drone
  桨叶 ?螺旋桨 | propeller, drone propeller
  桨叶保护罩 | propeller guard
  无人机停机坪 | landing pad
光学仪器 | optical instrument, ?optics
  望远镜 | viewing scope, ?scope
    双筒望远镜 | binoculars, binocular
    单筒望远镜 | monocular | or spotting scope, binoculars
    天文望远镜 | telescope, astronomical telescope
    观鸟镜 观靶镜 | spotting scope | or monocular
  夜视仪 | night vision device, night vision goggles, night vision monocular
  目镜 | eyepiece | for telescope
! 镜头感 自带滤镜 | camera ready, front camera, rear camera, dual camera, with lens, flash sale, body only
`;
