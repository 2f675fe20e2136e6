# Prints the test RMSE of cv.glmnet at lambda.min. Arguments: TRAIN TEST RESPONSE [IGNORED...].
suppressMessages(library(glmnet))

arguments <- commandArgs(trailingOnly = TRUE)
parts <- lapply(arguments[1:2], read.csv, check.names = FALSE, na.strings = c("NA", ""))
predictors <- lapply(parts, function(part) part[setdiff(names(part), arguments[-(1:2)])])
x <- makeX(predictors[[1]], predictors[[2]], na.impute = TRUE)
set.seed(1)
fit <- cv.glmnet(x$x, parts[[1]][[arguments[3]]])
cat(sqrt(mean((parts[[2]][[arguments[3]]] - predict(fit, x$xtest, s = "lambda.min"))^2)))
