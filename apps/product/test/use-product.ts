import { useService } from '@huojia/testkit/boot-service';
import { ProductModule } from '../src/product.module';
import { Settings } from '../src/settings';

/** Runs product for the tests of a file or block. Change capture is off unless the settings choose a method. */
export function useProduct(settings = {}) {
  return useService('product', ProductModule, Settings, {
    settings: { CHANGE_CAPTURE: 'none', ...settings },
  });
}
