/** Product types: phones, wearables, navigation, smart-home and security devices. Model-written; `../parse-types.ts` describes the format. */
export const PHONES = `
数码产品 电子产品 数码 消费电子 电子设备 数码设备 3C数码 | electronics, consumer electronics, electronic device, ?gadget
手机 智能手机 移动电话 ?智能机 手提电话 行动电话 智慧型手机 ?电话 ~iPhone ~爱疯 ~红米Note ~华为Mate ~华为nova ~华为畅享 ~华为Pura ~荣耀畅玩 ~荣耀Magic ~魅蓝 ~红米K ~荣耀X ~华为麦芒 ~OPPOReno ~一加Ace ~iQOONeo ~小米Civi | mobile phone, phone, cell phone, smartphone, cellular phone, ?mobile, ?handset, phablet, ~galaxy s, ~galaxy note, ~galaxy a, ~galaxy j, ~galaxy z, ~google pixel, ~moto g, ~moto e, ~moto x, ~moto z, ~lumia, ~xperia, ~zenfone, ~redmi note, ~oppo reno, ~oppo find, ~huawei mate, ~droid turbo, ~htc desire, ~iphone se, ~iphone xr, ~iphone xs, ~pixel xl, ~lg stylo, ~oneplus nord, ~moto razr, ~huawei nova | also electronics
  老人机 老年机 老人手机 老年手机 老年人手机 功能机 按键手机 ?直板机 老人专用手机 | feature phone, senior phone, basic phone, dumb phone, big button phone, bar phone
  翻盖手机 翻盖机 | flip phone, clamshell phone | or feature phone, foldable phone
  折叠屏手机 折叠手机 ?折叠屏 | foldable phone, folding phone, ~galaxy z fold, ~galaxy z flip
  游戏手机 电竞手机 ~红魔手机 | gaming phone, ~rog phone | or mobile phone
  三防手机 | rugged phone | or mobile phone
  预付费手机 | prepaid phone, prepaid cell phone, no-contract phone, no-contract cell phone, pay as you go phone, ~gophone | or mobile phone
卫星电话 卫星通讯器 | satellite phone, satellite communicator, satellite messenger | also electronics
电话机 座机 固定电话 固话 座机电话 电话 家用电话 办公电话 | landline phone, telephone, landline, home phone, corded phone, desk phone, phone system, office phone, house phone, ?phone | also electronics
  无绳电话 无绳电话机 子母机 | cordless phone, cordless telephone, cordless handset, expansion handset, cordless phone system | or landline phone
  网络电话机 IP电话 网络电话 | voip phone, ip phone
  会议电话 会议电话机 八爪鱼电话 | conference phone, ?speakerphone
电话答录机 答录机 | answering machine, ?answering system | also electronics
对讲机 手台 步话机 无线电对讲机 对讲器 对讲电话 | walkie talkie, two-way radio, 2-way radio, cb radio, ham radio, marine radio, frs radio, gmrs radio, handheld radio, walky talky | also electronics
寻呼机 传呼机 BP机 ?呼叫器 | pager, beeper | also electronics
手机信号放大器 ?信号放大器 ?信号增强器 | signal booster, cell phone signal booster, cell booster, cellular signal booster | also electronics
手机卡 电话卡 SIM卡 流量卡 上网卡 手机号卡 手机流量卡 电话sim卡 | sim card, ?sim, sim kit, sim card kit, sim starter kit, ?esim, data sim, prepaid sim | for mobile phone
智能穿戴设备 智能穿戴 可穿戴设备 穿戴设备 | wearable device, wearable technology, wearable tech, ?wearable | also electronics
  智能手表 智能腕表 智慧手表 智慧型手表 ~AppleWatch ~iWatch ~华为Watch | smartwatch, ~galaxy watch, ~gear s, ~moto 360, ~ticwatch, ~pixel watch, ~watch gt, ~fitbit versa, ~galaxy gear, ~fitbit sense, ~fitbit blaze, ~vivoactive | also watch | or fitness tracker
    电话手表 儿童电话手表 手表电话 定位手表 通话手表 | phone watch, watch phone | or smartwatch
    GPS运动手表 GPS手表 跑步手表 心率表 | gps watch, running watch, fitness watch, multisport watch, golf watch, ~forerunner, ~garmin fenix | or smartwatch
  智能手环 运动手环 健康手环 计步手环 ?手环 | fitness tracker, activity tracker, smart band, fitness band, smart bracelet, smart wristband, activity monitor, fitness wristband, ~mi band, ~vivofit, ~vivosmart, ~fitbit charge, ~fitbit flex, ~fitbit alta, ~fitbit inspire | or smartwatch
  智能戒指 智能指环 | smart ring
  智能眼镜 AI眼镜 音频眼镜 蓝牙眼镜 | smart glasses, audio glasses, audio sunglasses
    AR眼镜 增强现实眼镜 | ar glasses, augmented reality glasses
  VR眼镜 VR头盔 VR一体机 VR头显 头显 虚拟现实眼镜 VR设备 ?VR VR游戏机 | vr headset, virtual reality headset, vr glasses, vr goggles, mixed reality headset, virtual reality viewer, ~oculus rift, ~oculus quest, ~meta quest, ~gear vr, ~vision pro, ~playstation vr, ~psvr, ~htc vive, ~valve index
  心率带 心率胸带 心率臂带 | heart rate strap, heart rate chest strap, ?heart rate monitor
导航仪 GPS导航仪 导航器 车载导航 汽车导航 ?导航 ?GPS | gps navigator, ?gps, sat nav, ?gps navigation, ?navigation system, gps unit, car gps, ?gps receiver, gps device, ~nuvi, ~drivesmart | also electronics
  手持GPS 户外GPS | handheld gps, hiking gps, ~etrex
GPS定位器 定位器 车载定位器 追踪器 跟踪器 | gps tracker, ?tracker, tracking device, ?locator, gps locator | also electronics | or item tracker
  防丢器 寻物器 防丢神器 防丢定位器 ~AirTag | item tracker, key finder, item finder, bluetooth tracker, smart tag, wallet tracker, ~smarttag, ~tile mate | or gps tracker
翻译机 翻译器 同声翻译机 | translator device, language translator, voice translator, ?translator, pocket translator | also electronics | or dictionary pen
电子词典 电子辞典 电子字典 | electronic dictionary | also electronics | or translator device
  词典笔 扫描笔 扫读笔 翻译笔 扫描翻译笔 | dictionary pen, scanning pen, pen scanner | or electronic dictionary, translator device
  单词机 电子单词卡 | electronic flashcard
学习机 家教机 学生平板 学习平板 学练机 学生电脑 | learning tablet, learning machine | also electronics | or tablet computer
点读笔 点读机 | reading pen, talking pen | also electronics
复读机 | language repeater | also electronics
智能笔 | smart pen, digital pen | also electronics
智能家居 智能家居设备 ?全屋智能 | smart home device, ?smart home, ?home automation | also electronics
  智能网关 多模网关 ?网关 智能中控屏 | smart home hub, smart hub, zigbee hub, zigbee gateway
  智能屏 带屏音箱 智能屏音箱 | smart display, ~echo show, ~nest hub | or smart speaker
  人体传感器 人体感应器 人在传感器 | motion sensor, motion detector, presence sensor
  门窗传感器 门磁 门磁报警器 | door sensor, window sensor, contact sensor, entry sensor, door alarm
  水浸传感器 漏水报警器 | water leak sensor, leak detector, water sensor, flood sensor
  窗帘电机 窗帘伴侣 | curtain motor
  红外遥控中心 万能红外遥控 | ir blaster, smart ir remote | or universal remote
安防设备 ?安防 安防监控 监控设备 | security equipment, ?home security, ?surveillance | also electronics
  监控摄像头 ?监控 监控器 摄像头 监控摄像机 网络摄像机 智能摄像机 智能摄像头 安防摄像头 ?监视器 球机 枪机 监控头 监控探头 家用监控 云台摄像机 看家宝 | security camera, surveillance camera, ip camera, cctv camera, ?cctv, network camera, dome camera, bullet camera, security cam, nanny cam, home monitoring camera, home camera, ~nest cam, ~arlo pro, ~wyze cam
  监控套装 监控系统 | security camera system, surveillance system, cctv system | or security camera
  硬盘录像机 监控录像机 监控主机 NVR | network video recorder, nvr, surveillance dvr
  防盗报警器 报警系统 安防系统 防盗器 | security system, alarm system, burglar alarm, home security kit
  可视门铃 智能门铃 视频门铃 | video doorbell, smart doorbell, doorbell camera | or peephole camera
  电子猫眼 智能猫眼 可视猫眼 | peephole camera, digital door viewer | or video doorbell
  楼宇对讲 可视对讲 对讲门铃 门禁对讲 | intercom, intercom system, video intercom | or video doorbell
  个人报警器 防狼报警器 | personal alarm
  仿真摄像头 假摄像头 假监控 | dummy camera, fake security camera
! 手机号 手机号码 电话号码 手机端 手机版 手机控制 手机遥控 手机互联 手机远程 手机APP 可打电话 打电话 接电话 接打电话 远程监控 实时监控 激光导航 视觉导航 手机可控 手机操控 手机通用 可放手机 可装手机 心率监控 | phone number, phone call, phone not included, dual sim, single sim, mobile app, mobile hotspot capable, built-in gps, phone pocket, app control
`;
