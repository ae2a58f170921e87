/** Product types: gift cards, top-ups, subscriptions, tickets and services. Model-written; `../parse-types.ts` describes the format. */
export const SERVICES = `
礼品卡 购物卡 礼物卡 储值卡 ~京东E卡 电子礼品卡 商超卡 超市卡 | gift card, gift certificate, gift voucher, e-gift card, store card, prepaid gift card
提货券 提货卡 礼券 兑换券 | redemption voucher | or gift card
  蟹券 蟹卡 大闸蟹券 大闸蟹礼券 | crab voucher
  蛋糕券 蛋糕卡 | cake voucher
  月饼券 月饼票 | mooncake voucher
代金券 抵用券 | cash voucher, ?voucher | or gift card
餐券 餐饮券 自助餐券 | meal voucher
充值卡 ?充值 | top-up, ?recharge
  话费充值 话费 手机充值 话费卡 | mobile top-up, phone credit, airtime | or top-up
  流量充值 流量包 | data top-up, data plan
  游戏充值 点卡 游戏点卡 点券 | game top-up, game credit, game currency
  加油卡 油卡 | fuel card, gas card
宽带套餐 ?宽带 | broadband plan, ?broadband
交通卡 公交卡 地铁卡 | transit card
会员卡 会员充值 会员订阅 ?会员 | membership, ?subscription, membership card
  视频会员 影视会员 | video subscription, streaming subscription
  音乐会员 | music subscription
  网盘会员 云盘会员 | cloud storage plan
  健身卡 | gym membership
票务 ?票 | ticket
  门票 景区门票 景点门票 入场券 | admission ticket, attraction ticket
  电影票 观影券 | movie ticket, cinema ticket
  演出票 演唱会门票 话剧票 | concert ticket, show ticket, theater ticket
  球票 赛事门票 | sports ticket
  机票 飞机票 | flight ticket, plane ticket, airline ticket
  火车票 高铁票 | train ticket
  汽车票 大巴票 | bus ticket
  船票 | ferry ticket
酒店预订 酒店住宿 酒店套餐 | hotel booking, hotel stay
旅游套餐 跟团游 ?自由行 一日游 | tour package, package holiday, day tour
签证办理 签证 | visa service
租车 汽车租赁 | car rental, car hire
网课 在线课程 ?视频课程 培训课程 | online course, video course
延保服务 ?延保 延长保修 碎屏险 ~AppleCare | extended warranty, protection plan, warranty plan, care plan
保险服务 ?保险 车险 意外险 | insurance
安装服务 ?上门安装 | installation service
维修服务 上门维修 | repair service
  手机维修 换屏服务 | phone repair
  电脑维修 | computer repair
  家电维修 | appliance repair
家政服务 ?家政 保洁服务 上门保洁 钟点工 | housekeeping service, cleaning service, maid service
家电清洗服务 空调清洗服务 油烟机清洗服务 | appliance cleaning service
洗衣服务 干洗服务 洗鞋服务 | laundry service, dry cleaning service
搬家服务 | moving service
回收服务 上门回收 | trade-in service
汽车保养服务 保养套餐 小保养 | car maintenance service
洗车服务 洗车卡 洗车券 | car wash service
体检套餐 体检卡 ?体检 | health checkup
洗牙套餐 洁牙套餐 | dental cleaning service
摄影服务 婚纱摄影 写真拍摄 | photography service
照片冲印 洗照片 冲印 照片打印服务 | photo printing service, photo prints
装修服务 装修设计 ?全屋定制 | renovation service
补差价 运费补差 补运费 邮费补差 | price adjustment, shipping surcharge
! 发票 开票 带票 含票 股票 投票 支票 钞票 小票 会员价 会员专享 会员日 送会员 保险起见 | top up to
`;
