FROM python:3.11-slim AS build
COPY . /source
RUN python -m venv /app \
    && /app/bin/pip install --no-cache-dir --constraint /source/constraints.txt "/source[postgres]"

FROM python:3.11-slim
RUN useradd --system --uid 10001 dangerlevel && install -d -o dangerlevel /data
COPY --from=build /app /app
ENV PATH=/app/bin:$PATH \
    DANGERLEVEL_DATA_DIR=/data \
    DANGERLEVEL_URL=http://localhost:8000 \
    PYTHONUNBUFFERED=1
USER dangerlevel
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=15s --timeout=5s --start-period=30s \
    CMD ["python", "-c", "import urllib.request as web; web.urlopen('http://127.0.0.1:8000/healthz')"]
CMD ["dangerlevel", "serve", "--host", "0.0.0.0", "--no-browser"]
