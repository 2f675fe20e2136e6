# Times functions on request: one line of JSON in, one line out. src/peers.ts is the other end.

decode <- function(value) {
  if (!is.list(value)) return(value)
  if (!is.null(value[["float64File"]])) return(readBin(value$float64File, "double", value$length))
  if (!is.null(value[["int32File"]])) return(readBin(value$int32File, "integer", value$length))
  if (!is.null(value[["nonFinite"]])) return(as.numeric(value$nonFinite))
  value <- lapply(value, decode)
  if (!all(c("rows", "columns", "values") %in% names(value))) return(value)
  if (is.null(value[["rowIndices"]])) return(matrix(value$values, value$rows, value$columns))
  Matrix::sparseMatrix(
    i = value$rowIndices, p = value$columnStarts, x = value$values,
    dims = c(value$rows, value$columns), index1 = FALSE
  )
}

encode <- function(value, directory) {
  if (is.list(value)) return(lapply(value, encode, directory))
  if (is.null(dim(value)) && length(value) == 1) return(value)
  file <- tempfile(tmpdir = directory)
  writeBin(as.double(as.matrix(value)), file)
  list(float64File = file)
}

# Ignore convergence warnings: the benchmark cases check accuracy themselves.
options(warn = -1)
requests <- file("stdin", "r")

while (length(line <- readLines(requests, 1)) > 0) {
  request <- jsonlite::parse_json(line)
  if (!is.null(request$load)) {
    script <- new.env()
    source(request$load, local = script)
    peer_function <- script[[request$name]]
    arguments <- decode(request$input)
    reply <- TRUE
  } else if (!is.null(request$run)) {
    # By name, so that a callee's match.call() does not copy the data into its result.
    invocation <- as.call(c(peer_function, sapply(names(arguments), as.name)))
    start <- Sys.time()
    output <- eval(invocation, arguments)
    reply <- 1000 * as.double(Sys.time() - start, units = "secs")
  } else {
    reply <- encode(output, request$outputDirectory)
  }
  cat(jsonlite::toJSON(reply, auto_unbox = TRUE, digits = NA), "\n", sep = "")
  flush(stdout())
}
