/** The contracts of shoppers' accounts. */
import { z } from 'zod';
import { issue } from '../http/issues';
import { optional, text } from '../http/lenient';
import { CaptchaAnswer } from '../sale/order';
import { existingPassword, newPassword } from './sign-in';

/** The phone number is only the account's login name. No SMS is sent, and it is never shown to others. */
const phone = text(40)
  .transform((input) =>
    input
      .normalize('NFKC')
      .replace(/[\s()-]/g, '')
      .replace(/^\+86(?=1\d{10}$)/, ''),
  )
  .pipe(z.string().regex(/^\+?\d{5,20}$/, issue('shopper.badPhone', {})));

const password = newPassword(8);
const nickName = text(30);

export const ShopperCredentials = CaptchaAnswer.extend({ phone, password: existingPassword });
export type ShopperCredentials = z.infer<typeof ShopperCredentials>;

export const NewShopper = z.object({ phone, password, nickName: optional(nickName) });
export type NewShopper = z.infer<typeof NewShopper>;

export const Registration = NewShopper.extend(CaptchaAnswer.shape);
export type Registration = z.infer<typeof Registration>;

export const ShopperInfo = z.object({
  id: z.string(),
  loginName: z.string(),
  name: z.string(),
  userName: z.string(),
  nickName: z.string(),
});
export type ShopperInfo = z.infer<typeof ShopperInfo>;

export const ShopperProfile = ShopperInfo.extend({
  isEditable: z.boolean().describe("False if the name and password belong to the shop's own sign-in"),
});
export type ShopperProfile = z.infer<typeof ShopperProfile>;

export const ProfileUpdate = z.object({ nickName });
export type ProfileUpdate = z.infer<typeof ProfileUpdate>;

export const ShopperPasswordChange = z.object({ oldPassword: existingPassword, newPassword: password });
export type ShopperPasswordChange = z.infer<typeof ShopperPasswordChange>;
