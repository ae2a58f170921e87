export const zh = {
  loading: '正在加载…',
  outage: '服务暂时没有响应。',
  seeFields: '没有保存。请修改标红的内容。',
  rejected: '请求被拒绝：{reason}',
  retry: '重试',
  seeHealth: '查看运行状态',
  saved: '已保存',
  notSaved: '未保存：{reason}',
  unconfirmed: '服务没有响应，修改可能没有保存。请刷新后核对。',
  submitAgain: '服务没有响应，修改可能没有保存。填写的内容还在，请稍后再试一次，不会重复创建。',
};

export const en: typeof zh = {
  loading: 'Loading…',
  outage: 'The service is not answering.',
  seeFields: 'Not saved. Correct what is marked in red.',
  rejected: 'The request was refused: {reason}',
  retry: 'Try again',
  seeHealth: 'See what is down',
  saved: 'Saved',
  notSaved: 'Not saved: {reason}',
  unconfirmed: 'The service did not answer, so the change may not be saved. Reload to check.',
  submitAgain:
    'The service did not answer, so the change may not be saved. What you entered is still here. Try again shortly: nothing will be made twice.',
};
