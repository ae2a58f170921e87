export { ListClientModule, ProductClientModule, ProductCredentialsModule } from './clients.module';
export { ListClient, type FirstPage } from './list-client';
export { ProductClient } from './product-client';
