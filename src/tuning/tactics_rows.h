/* Rows of the table in table.c. */
/* clang-format off */
