import { DefaultNamingStrategy } from 'typeorm';

/** Maps an entity's property `category3Id` to the column `category3_id`. */
export class SnakeNamingStrategy extends DefaultNamingStrategy {
  override columnName(propertyName: string, customName: string | undefined): string {
    return customName ?? propertyName.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
  }
}
