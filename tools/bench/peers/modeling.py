"""Prints the test RMSE of default histogram gradient boosting. Arguments: TRAIN TEST RESPONSE [IGNORED...]."""

import sys

import pandas as pd
from sklearn.ensemble import HistGradientBoostingRegressor
from sklearn.metrics import root_mean_squared_error

train_file, test_file, response, *ignored = sys.argv[1:]
table = pd.concat({"train": pd.read_csv(train_file), "test": pd.read_csv(test_file)}).drop(columns=ignored)
y = table.pop(response)
table = table.loc[:, table.loc["train"].nunique() > 0]
table = table.astype({name: "category" for name in table.select_dtypes(exclude=["number", "bool"])})
model = HistGradientBoostingRegressor(random_state=1).fit(table.loc["train"], y["train"])
print(root_mean_squared_error(y["test"], model.predict(table.loc["test"])))
