import { Rejection } from '@huojia/contracts';
import { problem } from '@huojia/messages';

/** Others see the name, and must not learn the phone number from it. */
export function validateNickName(nickName: string, phone: string): Rejection | undefined {
  const digits = nickName.normalize('NFKC').replace(/\D/g, '');
  if (!digits.includes(phone.replace('+', ''))) return undefined;
  return new Rejection(problem('shopper.phoneInName', {}, 'nickName'));
}
