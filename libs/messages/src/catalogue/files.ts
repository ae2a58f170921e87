import { cells } from './files/cells';
import { columnMaps } from './files/column-maps';
import { otherPlatforms } from './files/other-platforms';
import { rows } from './files/rows';
import { skuSheets } from './files/sku-sheets';
import { wholeFiles } from './files/whole-files';

/** Reading and writing merchants' files. */
export const files = { ...cells, ...columnMaps, ...otherPlatforms, ...rows, ...skuSheets, ...wholeFiles };
