/** Product types: televisions, headphones, speakers, players and studio equipment. Model-written; `../parse-types.ts` describes the format. */
export const AUDIO_VIDEO = `
影音设备 影音电器 影音娱乐 视听设备 | audio video equipment, av equipment, home entertainment | also electronics
  电视机 电视 彩电 平板电视 智慧屏 | television, tv, hdtv, uhdtv, television set, tv set, telly, flat screen tv, ~bravia | also major appliance
    激光电视 | laser tv | or television
  投影仪 投影机 ?投影 家用投影 微投 投影电视 投影器 | projector, video projector, movie projector, home theater projector, pico projector
  电视盒子 网络机顶盒 机顶盒 电视盒 网络盒子 电视棒 电视机顶盒 安卓盒子 ~小米盒子 ~天猫魔盒 ~当贝盒子 | streaming media player, streaming player, streaming device, streaming stick, tv box, set-top box, tv stick, ?media player, ~apple tv, ~fire tv stick, ~chromecast, ~roku ultra, ~roku express, ~nvidia shield
  投屏器 同屏器 无线投屏器 电视投屏器 投屏神器 | wireless display adapter, screen mirroring adapter, wireless hdmi | or streaming media player
  影碟机 碟机 光盘播放机 | disc player
    DVD播放机 DVD机 DVD播放器 VCD机 EVD | dvd player, dvd recorder | or disc player
    蓝光播放机 蓝光机 蓝光播放器 | blu-ray player, blu-ray disc player
  录像机 录影机 | video cassette recorder, vcr, vhs player
  电视录像机 | digital video recorder, dvr
  电视调谐器 电视卡 卫星接收器 | tv tuner, converter box, digital converter box, satellite receiver
  数码相框 电子相框 电子相册 | digital photo frame, digital picture frame, digital frame
  3D眼镜 | 3d glasses
耳机 耳筒 | headphones, headphone, earphones, earphone | also electronics
  头戴式耳机 头戴耳机 耳罩式耳机 包耳式耳机 头戴式蓝牙耳机 头戴式无线耳机 头戴蓝牙耳机 大耳机 | over-ear headphones, over-ear headphone, over-the-ear headphones, around-ear headphones, ~airpods max, ~beats studio | or headphones
  压耳式耳机 贴耳式耳机 | on-ear headphones, on-ear headphone, ~beats solo | or over-ear headphones, headphones
  入耳式耳机 入耳耳机 耳塞式耳机 半入耳式耳机 ?耳塞 入耳式蓝牙耳机 半入耳耳机 平头耳机 平头塞 ~EarPods | earbuds, earbud, in-ear headphones, earbud headphones, in-ear earphones, in-ear monitor, iem, ?buds, in-ear headphone, in-ear earbuds, ~powerbeats, ~urbeats, ~beatsx | or headphones
    真无线耳机 真无线蓝牙耳机 TWS耳机 ~AirPods ~FreeBuds | true wireless earbuds, true wireless headphones, tws earbuds, ~airpods pro, ~airpod, ~galaxy buds, ~pixel buds, ~linkbuds | or earbuds
  开放式耳机 不入耳耳机 气传导耳机 开放式蓝牙耳机 | open-ear headphones, open-ear earbuds | or headphones
    骨传导耳机 骨传导蓝牙耳机 | bone conduction headphones, bone conduction headset | or open-ear headphones
    耳夹式耳机 夹耳式耳机 耳夹耳机 耳夹式蓝牙耳机 夹耳式蓝牙耳机 | clip-on earbuds, ear clip headphones, ~freeclip | or open-ear headphones
  挂脖式耳机 颈挂式耳机 挂脖耳机 挂脖式蓝牙耳机 挂脖蓝牙耳机 颈挂式蓝牙耳机 | neckband headphones, neckband earphones, behind-the-neck headphones | or headphones
  耳麦 话务耳机 耳机麦克风 电脑耳麦 客服耳机 | headset, call center headset | or headphones
    游戏耳机 电竞耳机 游戏耳麦 吃鸡耳机 | gaming headset, gaming headphones, chat headset, ~hyperx cloud | or headset, headphones
  监听耳机 | studio headphones, monitor headphones, dj headphones | or headphones
  挂耳式耳机 耳挂式耳机 挂耳耳机 | ear hook headphones, ear hook earbuds | or open-ear headphones, earbuds
  睡眠耳机 | sleep headphones, sleep earbuds | or earbuds
音箱 音响 ?扬声器 ?喇叭 ?音响设备 小音箱 小音响 小钢炮音箱 | speaker, loudspeaker, speaker system, sound system, ~soundlink, ~jbl flip, ~jbl charge, ~ue boom, ~beats pill, ~jbl go, ~jbl clip, ~megaboom, ~wonderboom | also electronics
  智能音箱 智能音响 AI音箱 ~小爱音箱 ~天猫精灵 ~HomePod ~小度音箱 | smart speaker, voice assistant speaker, ~echo dot, ~amazon echo, ~google home, ~nest mini, ~echo plus, ~sonos one | or speaker
  回音壁 条形音箱 声霸 电视音响 回音壁音响 | soundbar, soundbar system, soundbase, tv speaker | or home theater system
  低音炮 低音音箱 重低音音箱 超低音音箱 | subwoofer, woofer, ?sub
  书架音箱 书架箱 | bookshelf speaker | or speaker
  落地音箱 落地箱 | floor speaker, floorstanding speaker, tower speaker | or speaker
  中置音箱 | center channel speaker, center speaker
  环绕音箱 卫星音箱 | surround speaker, satellite speaker, rear speaker | or bookshelf speaker
  吸顶音箱 吸顶喇叭 嵌入式音箱 吸顶音响 | in-ceiling speaker, ceiling speaker, in-wall speaker
  电脑音箱 电脑音响 桌面音箱 多媒体音箱 | computer speaker, pc speaker, desktop speaker, multimedia speaker | or speaker
  监听音箱 | studio monitor, monitor speaker | or bookshelf speaker
  广场舞音响 拉杆音箱 拉杆音响 广场舞音箱 舞台音响 | pa speaker, party speaker, pa system, trolley speaker, ~partybox | or speaker
  家庭影院音响 家庭影院套装 ?家庭影院 | home theater system, ?home theater, ?home theatre, ?home cinema, surround sound system | or soundbar, stereo system
  组合音响 迷你音响 台式音响 | stereo system, shelf system, hi-fi system, ?stereo, micro system, mini system, shelf stereo | or speaker
  底座音箱 | speaker dock, docking speaker | or speaker
  K歌音响 K歌音箱 KTV音响 卡拉OK音响 | karaoke speaker | or karaoke machine, pa speaker
  收款音箱 收款播报器 收钱提示器 | payment speaker
音频设备 音响器材 HiFi器材 | audio equipment, ?home audio, pro audio | also electronics
  功放 功放机 功率放大器 扩大机 功放器 | audio amplifier, amplifier, ?amp, power amplifier, stereo amplifier, integrated amplifier
    AV功放 家庭影院功放 | av receiver, ?receiver, a/v receiver, home theater receiver, stereo receiver | or audio amplifier
    胆机 电子管功放 | tube amplifier | or audio amplifier
  前级放大器 前级 唱放 话放 | preamplifier, preamp, phono stage
  耳放 耳机放大器 解码耳放 | headphone amplifier, headphone amp
  音频解码器 ?解码器 | digital to analog converter, dac
  均衡器 音频处理器 | equalizer, audio processor, sound processor
  调音台 混音器 混音台 | audio mixer, mixing console, mixing board, sound mixer, dj mixer, ?mixer
  直播声卡 录音声卡 外置声卡 音频接口 | audio interface, recording interface | also sound card | or sound card
  打碟机 DJ控制器 | dj controller
  麦克风 话筒 咪高峰 麦克 唛克风 | microphone, ?mic
    领夹麦克风 领夹麦 领夹式麦克风 领夹话筒 小蜜蜂麦克风 胸麦 | lavalier microphone, lapel mic, lapel microphone, lav mic
    电容麦克风 电容麦 电容话筒 | condenser microphone, condenser mic | or microphone
    动圈麦克风 动圈麦 动圈话筒 | dynamic microphone, dynamic mic | or microphone
    枪式麦克风 机顶麦克风 机顶麦 | shotgun microphone, shotgun mic, ~videomic
    K歌麦克风 K歌宝 K歌话筒 | karaoke microphone | or microphone
    全向麦克风 会议麦克风 鹅颈麦克风 | conference microphone, gooseneck microphone | or microphone
  点歌机 卡拉OK机 K歌机 家庭KTV | karaoke machine, karaoke system, karaoke player | or karaoke speaker, karaoke microphone
  扩音器 小蜜蜂扩音器 喊话器 大声公 ?小蜜蜂 扩音喇叭 叫卖喇叭 | voice amplifier, megaphone, bullhorn
  录音笔 录音机 录音器 | voice recorder, audio recorder, dictaphone, digital recorder, ?recorder, field recorder
  收音机 半导体收音机 | radio, am/fm radio, fm radio, shortwave radio, radio tuner
    闹钟收音机 钟控收音机 | clock radio, alarm clock radio | or radio
    应急收音机 手摇收音机 | weather radio, emergency radio, weather alert radio | or radio
    卫星收音机 | satellite radio
  收录机 手提音响 | boombox | or radio, cd player
  唱戏机 听戏机 评书机 | opera player | or radio
  唱片机 黑胶唱片机 黑胶唱机 电唱机 留声机 唱机 黑胶机 黑胶播放器 | turntable, record player, vinyl player, phonograph, gramophone
  音乐播放器 ?播放器 随身听 ~Walkman | music player, audio player, ?player
    MP3播放器 ?MP3 ?MP4 MP4播放器 MP3随身听 ~iPod | mp3 player, ?mp3, mp4 player, digital audio player, ~ipod touch, ~ipod nano, ~ipod shuffle | or music player
    CD机 CD播放器 CD播放机 | cd player, cd changer, ~discman
    磁带机 卡带机 磁带播放器 | cassette player, tape player, cassette deck, cassette recorder
    数播 网络播放器 | network audio player, music streamer
  白噪音机 助眠仪 | white noise machine, sound machine
  念佛机 播经机 | chanting player
  耳返 监听耳返 | in-ear monitor system
影音配件 | av accessory, audio accessory, tv accessory, home theater accessory | for * | also electronics accessory
  投影幕布 幕布 投影幕 投影布 抗光幕 投影仪幕布 | projector screen, projection screen | for projector
  投影仪灯泡 投影机灯泡 | projector lamp, projector bulb | for projector
  天线 | antenna, ?aerial
    电视天线 | tv antenna, hdtv antenna | for television | or antenna
  耳机海绵套 耳机耳罩 耳机棉 耳垫 耳机海绵 耳机皮套 耳罩套 | ear pad, ear cushion, headphone pad | for headphones
  耳塞套 耳帽 耳机塞 耳机帽 耳塞帽 耳机硅胶套 | ear tip, earbud tip, ear gel | for headphones
  防喷罩 话筒套 麦克风防风罩 话筒海绵套 | pop filter, microphone windscreen, mic cover | for microphone
  唱针 唱头 | phono cartridge, turntable stylus, turntable needle, turntable cartridge | for turntable
  唱片清洁刷 唱片刷 | record cleaner, record brush, record cleaning kit
  视频分配器 HDMI分配器 分屏器 | hdmi splitter, video splitter
  视频切换器 HDMI切换器 切换器 | hdmi switch, hdmi switcher, av switch
  音频分线器 耳机分线器 | headphone splitter, audio splitter
  香蕉插头 香蕉头 | banana plug
  空白磁带 空白录像带 | blank cassette, blank tape, minidv tape
  音箱避震垫 音箱脚钉 | speaker isolation pad, speaker spike | for speaker
  显示器挂灯 屏幕挂灯 | monitor light bar, monitor lamp, ~screenbar | for computer monitor
! 喇叭袖 喇叭花 喇叭口 电视剧 电视同款 电视购物 双扬声器 内置麦克风 带麦 带麦克风 耳机孔 电视墙 耳机接口 | as seen on tv, tv series, tv show, with mic, with microphone, built-in microphone, built-in mic, built-in speaker, headphone jack, radio controlled, radio control, native speaker, single player, two player
`;
