export { importGeneratedCatalogue, generateCatalogueFile } from './generate-catalogue';
export { progress, runCommand, integerParser } from './run-command';
export { ScratchShop, withScratchShop } from './scratch-shop';
export { type ApiResponse, ShopApi } from './shop-api';
export { waitUntilDrained, waitFor } from './waiting';
export { ExtraProcess } from './extra-process';
export { openSale, shopperTokenSigner } from './sales';
export { stopSupervising } from './stop-supervising';
