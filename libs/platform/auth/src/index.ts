export { AuthModule } from './auth.module';
export * from './captcha';
export { INNER_KEY_HEADER } from './inner-key.guard';
export { describeAccess, SECURITY_SCHEMES } from './security-schemes';
export { accessOf, ForServices, ForShoppers, ForStaff, OPEN_API_PATH, Public } from './route-access';
export {
  isShopperId,
  SHOPPER_SUBJECT_PREFIX,
  SHOPPER_TOKEN_SECONDS,
  shopperAccountSubject,
  shopperSettings,
  ShopperTokens,
  type Shopper,
} from './shopper-tokens';
export { CurrentShopper, shopperOf, ShopperRevocations, signedInShopper } from './shopper.guard';
export { accountSubject, STAFF_TOKEN_SECONDS, StaffTokens, UPLOAD_COOKIE, type Staff } from './staff-tokens';
export { CurrentStaff, StaffCredentials, StaffGuard, staffOf } from './staff.guard';
export { tokenOf } from './token-of';
