import { runService } from '@huojia/platform/nest';
import { ItemModule } from './item.module';
import { Settings } from './settings';

runService('item', Settings, ItemModule);
