get_versions <- function() {
  paste("R", getRversion(), "with glmnet", packageVersion("glmnet"), "and gglasso", packageVersion("gglasso"))
}
