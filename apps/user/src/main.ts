import { runService } from '@huojia/platform/nest';
import { Settings } from './settings';
import { UserModule } from './user.module';

runService('user', Settings, UserModule);
