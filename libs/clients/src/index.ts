export { ListClient } from './list-client';
export { ProductClient } from './product-client';
export { ProductCredentials } from './product-credentials';
