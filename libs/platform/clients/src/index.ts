export { ListClientModule, ProductClientModule, ProductCredentialsModule } from './clients.module';
export { ListClient, type GoodsLink } from './list-client';
export { ProductClient } from './product-client';
