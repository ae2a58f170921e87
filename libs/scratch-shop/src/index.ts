export { stockCatalogue } from './catalogue';
export { Dice } from './dice';
export { progress, runCommand, wholeNumber } from './run-command';
export { type ScratchShop, withScratchShop } from './scratch-shop';
export { type Answer, ShopApi } from './shop-api';
export { untilDrained, waitFor } from './waiting';
