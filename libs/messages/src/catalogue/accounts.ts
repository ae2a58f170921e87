import { wording } from '../wording';

const CHINESE_ACTIONS = { captchas: '获取验证码', registrations: '注册', posts: '发布动态' };

/** Staff, shoppers, follows and posts. */
export const accounts = {
  /** It has no field, because it must not reveal which of the two is wrong. */
  'signIn.wrongCredentials': wording<{ realm: 'staff' | 'shopper' }>({
    en: ({ realm }) => `${realm === 'staff' ? 'username' : 'phone'} or password: is wrong`,
    zh: ({ realm }) => `${realm === 'staff' ? '用户名' : '手机号'}或密码不正确，请重新输入`,
  }),
  'signIn.throttled': wording<{ seconds: number }>({
    en: ({ seconds }) => `Too many failed sign-ins; try again in ${seconds} s`,
    zh: ({ seconds }) => `密码输错次数太多，请 ${seconds} 秒后再试`,
  }),
  'password.wrong': wording({ en: () => 'is wrong', zh: () => '不正确，请重新输入' }),
  'password.tooShort': wording<{ min: number }>({
    en: ({ min }) => `must have at least ${min} characters`,
    zh: ({ min }) => `至少需要 ${min} 个字符`,
  }),
  'password.onlySpaces': wording({ en: () => 'must not be only spaces', zh: () => '不能全是空格' }),
  'rateLimit.exceeded': wording<{ action: keyof typeof CHINESE_ACTIONS; minutes: number }>({
    en: ({ action, minutes }) => `Too many ${action}; try again in ${minutes} min`,
    zh: ({ action, minutes }) => `${CHINESE_ACTIONS[action]}太频繁，请 ${minutes} 分钟后再试`,
  }),

  'staff.nameTaken': wording<{ username: string }>({
    en: ({ username }) => `${username} is taken`,
    zh: ({ username }) => `已有员工叫“${username}”，请换一个`,
  }),
  'staff.unknownRole': wording<{ roles: string[] }>({
    en: ({ roles }) => `must be one of ${roles.join(', ')}`,
    zh: () => '请选择只读、编辑或管理员',
  }),
  'staff.nothingToChange': wording({
    en: () => 'must have a password or a role',
    zh: () => '没有要修改的内容，请填写新密码或选择角色',
  }),
  'staff.builtIn': wording({
    en: () => 'this account follows the settings ADMIN_USERNAME and ADMIN_PASSWORD',
    zh: () => '内置管理员不能在这里修改或删除。请修改店铺设置中的 `ADMIN_USERNAME` 和 `ADMIN_PASSWORD`',
  }),
  'staff.notFound': wording<{ id: number }>({
    en: ({ id }) => `there is no account ${id}`,
    zh: () => '找不到这个员工账号，可能已被删除。请刷新页面',
  }),
  'staff.signOutDelayed': wording<{ username: string }>({
    en: () =>
      "The change is saved, but product is not available. The account's sign-ins end there as soon as it is back",
    zh: ({ username }) =>
      `修改已保存，但商品服务暂时不可用。服务恢复后，“${username}”原有的登录会立即失效，不用再次操作`,
  }),

  'shopper.badPhone': wording({
    en: () => 'must be a phone number',
    zh: () => '格式不正确，请检查后重新输入',
  }),
  'shopper.phoneTaken': wording({
    en: () => 'already has an account',
    zh: () => '已经注册过了，请直接登录',
  }),
  'shopper.phoneInName': wording({
    en: () => 'is shown to others, so it may not hold the phone number',
    zh: () => '其他人都能看到，不能包含手机号，请换一个',
  }),
  'shopper.managedElsewhere': wording({
    en: () => "This account belongs to the shop's own sign-in. Change its name and password there",
    zh: () => '这个账号由商城自己的登录系统管理，请到那里修改昵称和密码',
  }),

  'author.badId': wording({
    en: () => "must be a shopper's id of up to 64 characters, or brand:ID",
    zh: () => '请填写不超过 64 个字符的顾客编号，或 `brand:` 加品牌编号',
  }),
  'author.notFound': wording({
    en: () => 'there is no such shopper or brand',
    zh: () => '找不到这位用户或这个品牌，请检查链接是否有误',
  }),
  'author.brandNotFound': wording<{ tmId: number }>({
    en: ({ tmId }) => `there is no brand ${tmId}`,
    zh: ({ tmId }) => `找不到编号为 ${tmId} 的品牌，可能已被删除或合并。请刷新页面后重试`,
  }),
  'follow.self': wording({
    en: () => 'is your own, and your posts are in your feed already',
    zh: () => '不用关注自己，你发布的内容已经在“我的动态”里',
  }),
  'follow.tooMany': wording<{ max: number }>({
    en: ({ max }) => `you follow ${max} already, the most allowed`,
    zh: ({ max }) => `最多关注 ${max} 个，请先取消一些关注`,
  }),

  'post.notFound': wording<{ id: number }>({
    en: ({ id }) => `there is no post ${id}`,
    zh: () => '找不到这条动态，可能已被删除。请刷新页面',
  }),
  'post.notYours': wording({ en: () => "the post is another's", zh: () => '只能删除自己发布的动态' }),
  /** It gives no name, because goods that are off sale may not have been announced yet. */
  'post.goodsNotOnSale': wording<{ skuId: number }>({
    en: ({ skuId }) => `there is no SKU ${skuId} on sale`,
    zh: ({ skuId }) => `编号为 ${skuId} 的商品不存在或已下架，请移除后再发布`,
  }),
  'post.badCursor': wording({
    en: () => 'is not a nextCursor of this list. Start again without one',
    zh: () => '翻页位置已失效，请刷新页面后从头查看',
  }),
};
