import { runService } from '@huojia/platform/nest';
import { ProductModule } from './product.module';
import { Settings } from './settings';

runService('product', Settings, ProductModule);
