export { ListClientModule, ProductClientModule, ProductCredentialsModule } from './clients.module';
export { ListClient } from './list-client';
export { ProductClient } from './product-client';
