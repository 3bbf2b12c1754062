// Stands in for iconv-lite in the page. qbjc's runtime wants it for CHR$, which the machine replaces.
export default {};
