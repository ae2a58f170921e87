export const zh = {
  title: '黑名单',
  purpose: '不能参加秒杀的 IP 地址和网段。',
  effect: '修改约一秒后生效。被屏蔽的地址仍然可以浏览商城。',
  add: '添加地址',
  address: 'IP 地址或网段',
  addressHint: '如 203.0.113.7、203.0.113.0/24 或 2001:db8::/32',
  note: '备注（选填）',
  addedBy: '{name} 添加于 {time}',
  removeNote: '这个地址将可以再次参加秒杀。',
  wide: {
    everyone: '{range} 包含所有地址，屏蔽后几乎没有顾客能参加秒杀。',
    ipv4: '{range} 包含 {count} 个地址，屏蔽后很多正常顾客也将无法参加秒杀。',
    ipv6: '{range} 范围极大，屏蔽后很多正常顾客也将无法参加秒杀。',
  },
  blockAnyway: '仍然屏蔽',
};

export const en: typeof zh = {
  title: 'Blocklist',
  purpose: 'The IP addresses and ranges that may not buy in flash sales.',
  effect: 'A change holds within about a second. A blocked address can still browse the shop.',
  add: 'Block an address',
  address: 'IP address or range',
  addressHint: 'Such as 203.0.113.7, 203.0.113.0/24 or 2001:db8::/32',
  note: 'Note (optional)',
  addedBy: 'Added by {name}, {time}',
  removeNote: 'It will be able to buy in sales again.',
  wide: {
    everyone: '{range} holds every address, so almost nobody will be able to buy in sales.',
    ipv4: '{range} holds {count} addresses, so many honest shoppers will not be able to buy in sales.',
    ipv6: '{range} is a vast range, so many honest shoppers will not be able to buy in sales.',
  },
  blockAnyway: 'Block anyway',
};
