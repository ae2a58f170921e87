export { createRevocations } from './create-revocations.migration';
export { RevocationEntity } from './revocation.entity';
export { RevocationsModule, ShopperRevocationsModule } from './revocations.module';
export { RevocationsRepository } from './revocations.repository';
export { RevokedShopperTokens } from './revoked-shopper-tokens';
