import { OPEN_API_PATH } from '@huojia/platform/auth';
import type { INestApplication } from '@nestjs/common';
import { SwaggerModule } from '@nestjs/swagger';
import { describeApplication } from './describe-application';

/** Serves one service's own document, which includes its inner routes. */
export function serveOpenApi(app: INestApplication, service: string): void {
  const info = { title: `Huojia ${service}`, version: '1.0.0' };
  SwaggerModule.setup(OPEN_API_PATH, app, () => describeApplication(app, info), {
    jsonDocumentUrl: `${OPEN_API_PATH}/json`,
    raw: ['json'],
    // Swagger UI would otherwise send the document's address to its makers' validator.
    swaggerOptions: { validatorUrl: null },
  });
}
