import { wording } from '../wording';

/** A request's fields, whatever the route. */
export const input = {
  'input.required': wording({ en: () => 'is required', zh: () => '不能为空' }),
  'input.notNumber': wording({ en: () => 'must be a number', zh: () => '请填写数字' }),
  'input.notWhole': wording({ en: () => 'must be a whole number', zh: () => '请填写整数' }),
  'input.notFlag': wording({ en: () => 'must be true or false', zh: () => '只能是“是”或“否”' }),
  'input.notText': wording({ en: () => 'must be text', zh: () => '请填写文字' }),
  'input.tooSmall': wording<{ min: number }>({
    en: ({ min }) => `must be at least ${min}`,
    zh: ({ min }) => `不能小于 ${min}`,
  }),
  'input.tooLarge': wording<{ max: number }>({
    en: ({ max }) => `must be at most ${max}`,
    zh: ({ max }) => `不能大于 ${max}`,
  }),
  'input.tooPrecise': wording({ en: () => 'must have at most two decimals', zh: () => '最多两位小数' }),
  'input.tooLong': wording<{ max: number }>({
    en: ({ max }) => `must have at most ${max} characters`,
    zh: ({ max }) => `最多 ${max} 个字，请缩短`,
  }),
  'input.tooMany': wording<{ max: number }>({
    en: ({ max }) => `must have at most ${max} elements`,
    zh: ({ max }) => `最多 ${max} 项，请减少或分批提交`,
  }),
  /** `detail` is the validator's own English text, for a mistake that only a program makes. */
  'input.invalid': wording<{ detail: string }>({ en: ({ detail }) => detail, zh: () => '格式不正确' }),
  'input.unknownField': wording({
    en: () => 'is not a field of this route',
    zh: () => '请求里有这个接口不认识的字段，请去掉后重试',
  }),
  'input.reusedKey': wording({
    en: () => 'has been used for another request, which was saved. Give each request its own',
    zh: () => '上一次提交已经保存成功，这次的修改没有保存。请刷新页面后再编辑',
  }),
};
