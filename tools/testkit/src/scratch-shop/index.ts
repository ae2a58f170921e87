export { stockCatalogue, writeCatalogue } from './catalogue';
export { progress, runCommand, wholeNumber } from './run-command';
export { type ScratchShop, withScratchShop } from './scratch-shop';
export { type Answer, ShopApi } from './shop-api';
export { untilDrained, waitFor } from './waiting';
export { ExtraProcess } from './extra-process';
export { openSale, shopperTokens } from './shoppers';
