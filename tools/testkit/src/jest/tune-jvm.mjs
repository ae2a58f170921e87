/** A JVM that runs for only minutes spends more time in its optimising compiler than it gains from it. */
export default function tuneJvm() {
  process.env.SEARCH_JAVA_OPTIONS ??= '-XX:TieredStopAtLevel=1';
}
