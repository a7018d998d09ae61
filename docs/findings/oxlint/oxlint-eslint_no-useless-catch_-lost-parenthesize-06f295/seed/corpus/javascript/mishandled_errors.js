try {
} catch (error) {
  throw error;
} finally {
}
